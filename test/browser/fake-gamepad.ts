/** Runs in the page. */
export function fakeGamepad() {
  const pad = {
    mapping: 'standard',
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    axes: [0, 0, 0, 0],
  };
  window.pad = pad;
  let onPoll = () => {};
  navigator.getGamepads = () => {
    queueMicrotask(onPoll);
    return [pad];
  };
  const polled = () =>
    new Promise((done) => {
      onPoll = done;
    });
  window.tilt = async (x, y) => {
    pad.axes = [x, y, 0, 0];
    await polled();
  };
  window.tapButton = async (index) => {
    window.takeALook();
    for (const pressed of [true, false]) {
      pad.buttons[index].pressed = pressed;
      await polled();
    }
  };
}
