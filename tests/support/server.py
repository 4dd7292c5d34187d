"""A real server on loopback, in a thread of the test's own process."""

import threading
from contextlib import contextmanager

from hortus.web.app import create_app
from hortus.web.folder import Folder
from hortus.web.server import LOOPBACK, Server, listen


@contextmanager
def serving(folder, token=None, lang=None, port=0, routes=()):
    """Its address, with no slash at the end. It compiles nothing until a search needs it."""
    app = create_app(Folder(folder), token, lang)
    app.router.routes.extend(routes)
    app.state.compiling.ready = True
    server = Server(app)
    with listen(LOOPBACK, port) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"http://{LOOPBACK}:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
