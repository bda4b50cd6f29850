"""The browser build, as a player meets it."""
import json
import subprocess
import time
import zipfile

from browser import ROOT, BrowserTest

SAMPLER = ROOT / "tests/samples/sampler.map"  # it is finished by running straight ahead

SIMULATE = """
importScripts("/wasm/handhold-sim.js");
(async () => {
  const lines = [];
  const sim = await createHandhold({
    locateFile: (name) => `/wasm/${name}`,
    print: (line) => lines.push(line),
  });
  for (const name of FILES) {
    sim.FS.mkdirTree(`/data/${name}`.replace(/[^/]*$/, ""));
    const response = await fetch(`/data/${name}`);
    sim.FS.writeFile(`/data/${name}`, new Uint8Array(await response.arrayBuffer()));
  }
  sim.callMain(["--data", "/data", "--check", "yard"]);
  postMessage(lines);
})();
"""


class PageTest(BrowserTest):
    def wait_for_title(self):
        self.wait_for(lambda: self.fact("level") == "")

    def export(self):
        saved = self.folder / "handhold-saves.zip"
        saved.unlink(missing_ok=True)
        self.element("export").click()
        self.wait_for(lambda: zipfile.is_zipfile(saved))
        with zipfile.ZipFile(saved) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def test_the_title_shows_after_two_megabytes_at_most(self):
        self.visit()
        self.wait_for_title()
        time.sleep(0.5)
        self.look("title")
        self.assertLess(self.server.sent, 2_000_000)
        colours = self.browser.execute_script("""
            const canvas = document.getElementById("picture");
            const picture = canvas.getContext("2d").getImageData(0, 0, 200, 200);
            return new Set(new Uint32Array(picture.data.buffer)).size""")
        self.assertGreater(colours, 100)

    def test_a_record_is_there_after_a_reload_and_its_ghost_replays_natively(self):
        self.visit()
        self.wait_for_title()
        self.element("level-file").send_keys(str(SAMPLER))
        self.wait_to_play("sampler.map")
        self.key("KeyW", "keyDown")
        self.wait_for(lambda: self.fact("playing") == "0")
        self.key("KeyW", "keyUp")
        self.look("results")
        before = self.export()

        self.visit("?level=sampler")
        self.wait_to_play("sampler.map")
        after = self.export()
        self.assertEqual(after["records.sav"], before["records.sav"])
        ghost, = (name for name in after if name.startswith("ghosts/") and name.endswith(".run"))
        (self.folder / "best.run").write_bytes(after[ghost])
        summary = subprocess.check_output([ROOT / "build/handhold-sim", SAMPLER, "--replay",
                                           self.folder / "best.run"], text=True)
        self.assertIn("finished=1", summary)

    def test_the_saves_of_a_handheld_are_imported_whole(self):
        home = ROOT / "tests/homes/0.1"
        files = [path for path in home.rglob("*") if path.is_file()]
        with zipfile.ZipFile(self.folder / "card.zip", "w") as archive:
            for path in files:
                archive.write(path, f"handhold/saves/{path.relative_to(home)}")
        self.visit()
        self.wait_for_title()
        self.element("saves-file").send_keys(str(self.folder / "card.zip"))
        self.assertEqual(self.wait_for_message(), "Your saves are imported.")
        self.visit()
        self.wait_for_title()
        exported = self.export()
        for path in files:
            self.assertEqual(exported[str(path.relative_to(home))], path.read_bytes())

    def test_a_failed_download_says_so_and_can_be_tried_again(self):
        for name in ("first.zip", "trial2.lvl"):
            self.server.missing = {name}
            self.visit("?level=trial2")
            self.assertRegex(self.wait_for_message(), f"The download of .*{name} failed")
            self.look("failed")
            self.server.missing = set()
            self.element("action").click()
            self.wait_to_play("trial2")

    def test_text_from_a_link_stays_text(self):
        self.visit("?level=<img src=x id=planted>")
        self.assertIn("<img src=x id=planted>", self.wait_for_message())
        self.assertIsNone(self.browser.execute_script("return document.getElementById('planted')"))
        self.element("action").click()
        self.wait_for_title()

    def test_a_link_opens_a_seeded_course_and_can_be_copied(self):
        self.visit("?level=race:molak")
        self.wait_to_play("race:MOLAK")
        self.element("link").click()
        self.assertRegex(self.wait_for_message(), r"/web/\?level=race%3AMOLAK$")

    def test_a_dropped_run_plays(self):
        self.visit()
        self.wait_for_title()
        self.browser.execute_async_script("""
            const dataTransfer = new DataTransfer();
            fetch("data/runs/trial1.run").then((response) => response.blob()).then((blob) => {
              dataTransfer.items.add(new File([blob], "friend.run"));
              dispatchEvent(new DragEvent("drop", { dataTransfer }));
            }).then(arguments[0]);""")
        self.wait_for(lambda: self.fact("level") == "trial1")

    def test_it_plays_on_when_storage_is_refused(self):
        self.server.pages["storage.js"] = (
            "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
            + (ROOT / "build/web/storage.js").read_text())
        self.visit("?level=trial1")
        self.assertIn("will not store your saves", self.wait_for_message())
        self.wait_to_play("trial1")

    def test_a_touch_screen_has_buttons_and_leaving_the_page_pauses(self):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                     {"width": 390, "height": 720, "deviceScaleFactor": 2,
                                      "mobile": True})
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setTouchEmulationEnabled",
                        {"enabled": False})
        self.visit("?level=trial1")
        self.wait_to_play("trial1")
        self.look("touch")
        self.browser.execute_script("dispatchEvent(new Event('blur'))")
        self.wait_for(lambda: self.fact("playing") == "0")
        box = self.browser.execute_script(
            "return document.querySelector('[data-button=start]').getBoundingClientRect().toJSON()")
        for kind, points in (("touchStart", [{"x": box["x"] + 20, "y": box["y"] + 20}]),
                             ("touchEnd", [])):
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent",
                                         {"type": kind, "touchPoints": points})
        self.wait_to_play("trial1")

    def test_a_shipped_run_gives_the_native_states_pictures_and_sound(self):
        data = ROOT / "build/web/data"
        names = [str(path.relative_to(data)) for path in data.rglob("*") if path.is_file()]
        with zipfile.ZipFile(ROOT / "build/web/first.zip") as first:
            names += first.namelist()
        self.server.pages["simulate.js"] = f"const FILES = {json.dumps(names)};" + SIMULATE
        self.visit("sizes.txt")
        lines = self.browser.execute_async_script(
            "new Worker('simulate.js').onmessage = ({ data }) => arguments[0](data)")
        self.assertEqual(lines[-1], "1 of 1 runs give the right states, pictures and sound")
