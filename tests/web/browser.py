"""A plain web server that can be made to fail, and headless Chromium in front of it."""
import http.server
import os
import shutil
import tempfile
import threading
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 40  # seconds


class Handler(http.server.SimpleHTTPRequestHandler):
    """It serves all of build/, so the game is in a sub-folder."""

    def __init__(self, *arguments):
        super().__init__(*arguments, directory=ROOT / "build")

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        if path.name in self.server.missing:
            self.send_error(503)
        elif path.name in self.server.pages:
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            self.end_headers()
            self.wfile.write(self.server.pages[path.name].encode())
        else:
            self.server.sent += path.stat().st_size if path.is_file() else 0
            super().do_GET()

    def log_message(self, *_):
        pass


class BrowserTest(unittest.TestCase):
    """Each test has a server on a port of its own, and so storage of its own."""

    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                     "disable-background-networking", "disable-component-update",
                     "window-size=660,640", *(["no-sandbox"] if os.geteuid() == 0 else [])):
            options.add_argument(f"--{flag}")
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        cls.browser.set_script_timeout(PATIENCE)
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.missing, self.server.pages, self.server.sent = set(), {}, 0
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                                     {"behavior": "allow", "downloadPath": str(self.folder)})

    def visit(self, query=""):
        self.browser.get(f"http://127.0.0.1:{self.server.server_port}/web/{query}")

    def element(self, name):
        return self.browser.find_element(By.ID, name)

    def wait_for(self, condition):
        return WebDriverWait(self.browser, PATIENCE, 0.05).until(lambda _: condition())

    def fact(self, name):
        return self.browser.execute_script("return document.body.dataset[arguments[0]]", name)

    def wait_to_play(self, level):
        self.wait_for(lambda: self.fact("playing") == "1" and self.fact("level") == level)

    def wait_for_message(self):
        return self.wait_for(lambda: self.element("text").text)

    def key(self, code, event):
        self.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": event, "code": code})

    def look(self, name):
        """With SCREENS set to a folder, it saves a picture there."""
        if "SCREENS" in os.environ:
            self.browser.save_screenshot(f"{os.environ['SCREENS']}/web-{name}.png")
