// Loads the page if the browser can run it, and otherwise says which browsers can. It is no module,
// and keeps to old syntax, so that any browser gets as far as the message.

(function () {
  const TOO_OLD =
    'This browser is too old for Taka. The board needs Chrome or Edge 123, Firefox 125, ' +
    'Safari 17.5, or a later version.';

  /** The newest features that the page uses. */
  function isSupported() {
    return (
      typeof AbortSignal === 'function' &&
      'any' in AbortSignal &&
      'popover' in HTMLElement.prototype &&
      CSS.supports('color', 'light-dark(red, red)')
    );
  }

  if (isSupported()) {
    const script = document.createElement('script');
    script.type = 'module';
    script.src = 'main.js';
    document.head.appendChild(script);
  } else {
    const message = document.createElement('p');
    message.className = 'sheet';
    message.setAttribute('role', 'alert');
    message.textContent = TOO_OLD;
    document.body.textContent = '';
    document.body.appendChild(message);
  }
})();
