"""A fake cloud provider, over the example's folders. It logs each call, and a file named `state` overrides the truth."""

import json

from folder_provider import FolderProvider, Params


class MockProvider(FolderProvider):
    def note(self, method: str, params: Params) -> None:
        with open(self.root / "calls", "a", encoding="utf-8") as log:
            print(json.dumps({"method": method, **params}), file=log)

    def on_initialize(self, params: Params) -> Params:
        return {**super().on_initialize(params), "capabilities": ["attach", "expiry"]}

    def on_create(self, params: Params) -> Params:
        self.note("create", params)
        return super().on_create(params)

    def on_status(self, params: Params) -> Params:
        status = super().on_status(params)
        if (self.root / "state").exists() and status["state"] == "ready":
            status.update(state=(self.root / "state").read_text(encoding="utf-8"), detail="Pulling the image")
        return status

    def on_resume(self, params: Params) -> None:
        self.note("resume", params)
        (self.root / "state").unlink()


MockProvider().serve()
