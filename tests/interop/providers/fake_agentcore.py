# mypy: disable-error-code="import-not-found"
"""AgentCore's code interpreter. botocore checks each request's fields, and signs it again to compare."""

import base64
import json
import struct
import zlib
from typing import Any

import botocore.session
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from botocore.validate import ParamValidator
from fake_machine import Ran
from fake_service import KEY, SCRIPT, Box, Call, Json, Service, Stream, Unknown, iso, page_of

MODEL = botocore.session.get_session().get_service_model("bedrock-agentcore")
INTERPRETER = "aws.codeinterpreter.v1"
SESSION_TOKEN = "session/token+with=signs"


def check(operation: str, call: Call, **more: str) -> None:
    given = {"codeInterpreterIdentifier": INTERPRETER, **call.body, **call.query, **more}
    report = ParamValidator().validate(given, MODEL.operation_model(operation).input_shape)
    if report.has_errors():
        raise Unknown(report.generate_report())


def frame(kind: str, name: str, payload: Json) -> Stream:
    texts = {":message-type": kind, f":{kind}-type": name, ":content-type": "application/json"}
    headers = b"".join(bytes([len(k)]) + k.encode() + struct.pack(">BH", 7, len(v)) + v.encode() for k, v in texts.items())
    body = json.dumps(payload).encode()
    message = struct.pack(">II", 16 + len(headers) + len(body), len(headers))
    message += struct.pack(">I", zlib.crc32(message)) + headers + body
    return Stream("application/vnd.amazon.eventstream", message + struct.pack(">I", zlib.crc32(message)))


class Fake(Service):
    home = "/opt/interpreter"
    variables = {
        "BEDROCK_AGENTCORE_DP_ENDPOINT": "{url}",
        "BEDROCK_AGENTCORE_CP_ENDPOINT": "{url}",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_REGION": "eu-west-1",
        "AWS_ACCESS_KEY_ID": "AKIDEXAMPLE",
        "AWS_SESSION_TOKEN": SESSION_TOKEN,
        "AWS_SECRET_ACCESS_KEY": "{key}",
    }
    own_faults = ["exception in a 200", "bad checksum"]

    def routes(self) -> dict[str, Any]:
        at = f"/code-interpreters/{INTERPRETER}"
        return {
            f"PUT {at}/sessions/start": self.create,
            f"GET {at}/sessions/get": self.get,
            f"POST {at}/sessions/list": self.list_boxes,
            f"PUT {at}/sessions/stop": self.delete,
            f"POST {at}/tools/invoke": self.execute,
        }

    def admits(self, call: Call) -> bool:
        request = call.request
        credential, names, signature = [part.split("=")[1] for part in request.headers["Authorization"].split(",")]
        headers = {name: request.headers[name] for name in names.split(";")}
        signed = AWSRequest(request.method, self.url + request.raw_path, headers, request._read_bytes or b"")
        signed.context["timestamp"] = request.headers["X-Amz-Date"]
        signer = SigV4Auth(Credentials("AKIDEXAMPLE", KEY), "bedrock-agentcore", "eu-west-1")
        wanted = signer.signature(signer.string_to_sign(signed, signer.canonical_request(signed)), signed)
        token = headers.get("x-amz-security-token", SESSION_TOKEN)
        return bool((signature, credential, token) == (wanted, signer.scope(signed), SESSION_TOKEN) and "host" in headers)

    def terms(self, box: Box) -> Json:
        return {"ttl": box.ttl, "cpus": None, "network": "open", "label": box.name.removeprefix("gatehouse-")}

    def view(self, box: Box) -> Json:
        return {
            **{"codeInterpreterIdentifier": INTERPRETER, "sessionId": box.id, "name": box.name},
            **{"createdAt": iso(box.created), "lastUpdatedAt": iso(box.created), "sessionTimeoutSeconds": box.ttl},
            "status": "TERMINATED" if box.state == "gone" else "READY",
        }

    async def create(self, call: Call) -> Json:
        check("StartCodeInterpreterSession", call)
        box = self.add(call.body["name"], call.body, call.body["sessionTimeoutSeconds"])
        box.state = "ready"
        return self.view(box)

    async def get(self, call: Call) -> Json:
        check("GetCodeInterpreterSession", call)
        return self.view(self.find(call.query["sessionId"], even_gone=True))

    async def list_boxes(self, call: Call) -> Json:
        check("ListCodeInterpreterSessions", call)
        boxes, cursor = page_of(self.living(), call.body.get("nextToken"))
        return {"items": [self.view(box) for box in boxes], "nextToken": cursor}

    async def delete(self, call: Call) -> Json:
        check("StopCodeInterpreterSession", call)
        box = self.find(call.query["sessionId"])
        self.end(box)
        return self.view(box)

    async def execute(self, call: Call) -> Stream:
        session = call.request.headers["x-amzn-code-interpreter-session-id"]
        check("InvokeCodeInterpreter", call, sessionId=session)
        box, tool, arguments = self.ready(session), call.body["name"], call.body["arguments"]
        result: Json = {"content": [], "isError": False}
        if tool == "executeCommand":
            ran = await self.run(box, ["bash", "-c", arguments["command"]])
            streams = {"stdout": ran.stdout.decode(errors="replace"), "stderr": ran.stderr.decode(errors="replace")}
            result |= {"isError": ran.code != 0, "structuredContent": {**streams, "exitCode": ran.code}}
        elif tool == "writeFiles" and not arguments["content"][0]["path"].startswith("/"):
            box.machine.write(arguments["content"][0]["path"], base64.b64decode(arguments["content"][0]["blob"]))
        elif tool == "readFiles":
            blob = base64.b64encode(box.machine.path(arguments["paths"][0]).read_bytes()).decode()
            result["content"] = [{"type": "resource", "resource": {"type": "blob", "uri": "file:///file", "blob": blob}}]
        else:
            raise Unknown(f"use of {tool}")
        return frame("event", "result", result)

    def spoil(self, fault: str, reply: Any) -> Any:
        if fault == "exception in a 200":
            return frame("exception", "throttlingException", {"message": "Slow down"})
        if fault == "bad checksum":
            # Still JSON, and still base64, so that only the checksum tells.
            return Stream(reply.content_type, reply.body.replace(b":w6", b":x6"))
        return reply

    def use_official_sdk(self, content: bytes) -> tuple[Ran, bytes]:
        # It reads its address as it is imported.
        from bedrock_agentcore.tools.code_interpreter_client import CodeInterpreter

        client = CodeInterpreter("eu-west-1")
        id = client.start()
        assert client.get_session()["status"] == "READY"
        (event,) = client.execute_command(SCRIPT)["stream"]
        result = event["result"]["structuredContent"]
        list(client.upload_file("file", content)["stream"])
        back = client.download_file("file")
        assert id in [each["sessionId"] for each in client.list_sessions()["items"]]
        client.stop()
        return Ran(result["stdout"].encode(), result["stderr"].encode(), result["exitCode"]), back
