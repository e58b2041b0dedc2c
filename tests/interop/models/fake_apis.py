# mypy: disable-error-code="import-not-found"
"""Fakes of the model APIs. Each checks a request with its official SDK's types, and builds its reply from them.

The rules that no type states, such as that a signature must come back, follow the APIs' documentation.
"""

import base64
import json
import re
from dataclasses import dataclass
from typing import Any

import anthropic.types as claude
import ollama
import ollama._types
import openai.types.responses as responses
import pydantic
from anthropic.types.message_create_params import MessageCreateParamsStreaming
from google.genai import types as gemini
from openai.types.chat import ChatCompletionChunk
from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming
from openai.types.responses.response_create_params import ResponseCreateParamsStreaming
from strict_types import check, require

Json = dict[str, Any]
INPUT, CACHED, OUTPUT = 9000, 4000, 70
THOUGHT = "I should look."


@dataclass(frozen=True)
class Turn:
    """A reply: a thought, this text, and a call of read_file for each of these files."""

    text: str
    files: tuple[str, ...] = ()

    def pieces(self) -> list[str]:
        return [self.text[:3], self.text[3:]]


def built(kind: Any, **members: Any) -> Json:
    """What the SDK's own type makes of these members, which it must accept."""
    dumped: Json = kind.model_validate(members).model_dump(mode="json", by_alias=True, exclude_unset=True)
    return dumped


def server_sent(events: list[Json]) -> str:
    lines = [
        (f"event: {event['type']}\n" if "type" in event else "") + f"data: {json.dumps(event)}" for event in events
    ]
    return "\n\n".join(lines) + "\n\n"


class Api:
    path: str  # A regular expression.
    overflow: Json

    def check(self, body: Json) -> None:
        raise NotImplementedError

    def stream(self, turn: Turn, number: int) -> str:
        raise NotImplementedError


class Chat(Api):
    path = "/chat/completions"
    overflow = {"error": {"message": "Your messages resulted in 9000 tokens.", "code": "context_length_exceeded"}}

    def check(self, body: Json) -> None:
        check(body, CompletionCreateParamsStreaming)
        calls = [call["id"] for message in body["messages"] for call in message.get("tool_calls", [])]
        require(all(len(call) <= 40 for call in calls), "A call's id is too long.")
        require(
            calls == [each["tool_call_id"] for each in body["messages"] if each["role"] == "tool"], "Unpaired calls."
        )

    def stream(self, turn: Turn, number: int) -> str:
        def chunk(**members: Any) -> Json:
            return built(ChatCompletionChunk, id="c", created=1, model="m", object="chat.completion.chunk", **members)

        deltas: list[Json] = [{"content": piece} for piece in turn.pieces()]
        for index, file in enumerate(turn.files):
            # Kimi's form of id, which other services refuse.
            call = {"index": index, "id": f"functions.read_file:{number}{index}", "function": {"name": "read_file"}}
            arguments = {"index": index, "function": {"arguments": json.dumps({"file_path": file})}}
            deltas += [{"tool_calls": [call]}, {"tool_calls": [arguments]}]
        usage = {"prompt_tokens": INPUT, "completion_tokens": OUTPUT, "total_tokens": INPUT + OUTPUT}
        events = [chunk(choices=[{"index": 0, "delta": delta}]) for delta in deltas]
        events.append(chunk(choices=[{"index": 0, "delta": {}, "finish_reason": "stop"}]))
        events.append(chunk(choices=[], usage=usage | {"prompt_tokens_details": {"cached_tokens": CACHED}}))
        return server_sent(events) + "data: [DONE]\n\n"


class Responses(Api):
    path = "/responses"
    overflow = {"error": {"message": "Your input exceeds the context window of this model.", "param": "input"}}

    def check(self, body: Json) -> None:
        check(body, ResponseCreateParamsStreaming)
        require(body["store"] is False, "This fake stores nothing.")
        items: list[Json] = body["input"]
        for item, following in zip(items, [*items[1:], {}]):
            if item.get("type") == "reasoning":
                require(item.get("encrypted_content") == "sealed " + item["id"], "Items are not persisted.")
                require(following.get("id") == item["id"].replace("rs", "msg"), "An item lacks its following item.")
        calls = [item["call_id"] for item in items if item.get("type") == "function_call"]
        require(all(re.fullmatch(r"[\w-]{1,64}", call) for call in calls), "Invalid call_id.")
        require(calls == [item["call_id"] for item in items if "output" in item], "Unpaired calls.")

    def stream(self, turn: Turn, number: int) -> str:
        events: list[Json] = []
        output: list[Json] = []

        def add(kind: Any, name: str, **members: Any) -> None:
            events.append(built(kind, type="response." + name, sequence_number=len(events), **members))

        def add_item(item: Json, begun: Json, kind: Any, name: str, pieces: list[str], **members: Any) -> None:
            at = len(output)
            add(responses.ResponseOutputItemAddedEvent, "output_item.added", output_index=at, item=item | begun)
            for piece in pieces:
                add(kind, name + ".delta", output_index=at, item_id=item["id"], delta=piece, **members)
            add(responses.ResponseOutputItemDoneEvent, "output_item.done", output_index=at, item=item)
            output.append(item)

        thought: Json = {"type": "reasoning", "id": f"rs_{number}", "encrypted_content": f"sealed rs_{number}"}
        thought["summary"] = [{"type": "summary_text", "text": THOUGHT}]
        add_item(
            thought,
            {"summary": [], "encrypted_content": "seal"},
            responses.ResponseReasoningSummaryTextDeltaEvent,
            "reasoning_summary_text",
            [THOUGHT],
            summary_index=0,
        )
        message: Json = {"type": "message", "id": f"msg_{number}", "role": "assistant", "status": "completed"}
        message |= {"phase": "commentary", "content": [{"type": "output_text", "text": turn.text, "annotations": []}]}
        add_item(
            message,
            {"content": []},
            responses.ResponseTextDeltaEvent,
            "output_text",
            turn.pieces(),
            content_index=0,
            logprobs=[],
        )
        for index, file in enumerate(turn.files):
            arguments = json.dumps({"file_path": file})
            call = {"type": "function_call", "id": f"fc_{number}{index}", "name": "read_file", "arguments": arguments}
            call["call_id"] = f"call_{number}{index}".ljust(60, "x")
            add_item(
                call,
                {"arguments": ""},
                responses.ResponseFunctionCallArgumentsDeltaEvent,
                "function_call_arguments",
                [arguments[:5], arguments[5:]],
            )
        usage = {
            "input_tokens": INPUT,
            "input_tokens_details": {"cached_tokens": CACHED, "cache_write_tokens": 0},
            "output_tokens": OUTPUT,
            "output_tokens_details": {"reasoning_tokens": 9},
            "total_tokens": 0,
        }
        add(
            responses.ResponseCompletedEvent,
            "completed",
            response={
                "id": "r",
                "created_at": 1,
                "model": "m",
                "object": "response",
                "status": "completed",
                "error": None,
                "output": output,
                "parallel_tool_calls": True,
                "tool_choice": "auto",
                "tools": [],
                "usage": usage,
            },
        )
        return server_sent(events)


class Messages(Api):
    path = "/v1/messages"
    overflow = {"type": "error", "error": {"type": "invalid_request_error", "message": "prompt is too long: 9 > 8"}}

    def check(self, body: Json) -> None:
        check(body, MessageCreateParamsStreaming)
        blocks = [block for message in body["messages"] for block in message["content"]]
        require(all(block.get("signature", "signed") == "signed" for block in blocks), "Invalid signature.")
        calls = [block["id"] for block in blocks if block["type"] == "tool_use"]
        require(all(re.fullmatch(r"[\w-]+", call) for call in calls), "Invalid tool_use.id.")
        require(calls == [block["tool_use_id"] for block in blocks if "tool_use_id" in block], "Unpaired calls.")

    def stream(self, turn: Turn, number: int) -> str:
        blocks: list[tuple[Json, list[Json]]] = [
            (
                {"type": "thinking", "thinking": "", "signature": ""},
                [{"type": "thinking_delta", "thinking": THOUGHT}, {"type": "signature_delta", "signature": "signed"}],
            ),
            ({"type": "text", "text": ""}, [{"type": "text_delta", "text": piece} for piece in turn.pieces()]),
        ]
        for index, file in enumerate(turn.files):
            blocks.append(
                (
                    {"type": "tool_use", "id": f"toolu_{number}{index}", "name": "read_file", "input": {}},
                    [{"type": "input_json_delta", "partial_json": json.dumps({"file_path": file})}],
                )
            )
        usage = {"input_tokens": INPUT - CACHED, "cache_read_input_tokens": CACHED, "output_tokens": 1}
        message = {"id": "m", "type": "message", "role": "assistant", "model": "m", "content": [], "usage": usage}
        events = [built(claude.RawMessageStartEvent, type="message_start", message=message)]
        for at, (block, deltas) in enumerate(blocks):
            events.append(
                built(claude.RawContentBlockStartEvent, type="content_block_start", index=at, content_block=block)
            )
            events += [
                built(claude.RawContentBlockDeltaEvent, type="content_block_delta", index=at, delta=delta)
                for delta in deltas
            ]
            events.append(built(claude.RawContentBlockStopEvent, type="content_block_stop", index=at))
        events.append(
            built(
                claude.RawMessageDeltaEvent,
                type="message_delta",
                delta={"stop_reason": "end_turn"},
                usage={"output_tokens": OUTPUT},
            )
        )
        return server_sent([*events, built(claude.RawMessageStopEvent, type="message_stop")])


class Gemini(Api):
    path = r"/v1beta/models/[^/]+:streamGenerateContent\?alt=sse"
    overflow = {
        "error": {
            "code": 400,
            "status": "INVALID_ARGUMENT",
            "message": "The input token count (9000) exceeds the maximum number of tokens allowed (8000).",
        }
    }
    signature = base64.b64encode(b"signed").decode()
    members = pydantic.create_model(
        "Request",
        __config__=pydantic.ConfigDict(extra="forbid"),
        contents=(list[gemini.Content], ...),
        systemInstruction=(gemini.Content, None),
        tools=(list[gemini.Tool], None),
        toolConfig=(gemini.ToolConfig, None),
        generationConfig=(gemini.GenerationConfig, None),
    )

    def check(self, body: Json) -> None:
        request: Any = self.members.model_validate_json(json.dumps(body))
        for tool in request.tools or []:
            for declaration in tool.function_declarations:
                require(re.fullmatch(r"[A-Za-z_][\w.:-]{0,127}", declaration.name), "Invalid function name.")
                if declaration.parameters:
                    require(declaration.parameters.properties, "properties: should be non-empty for OBJECT type")
                    self.check_schema(declaration.parameters)
        contents: list[Json] = body["contents"]
        for content, following in zip(contents, [*contents[1:], {"parts": []}]):
            calls = [part for part in content["parts"] if "functionCall" in part]
            if calls:
                accepted = (self.signature, "skip_thought_signature_validator")
                require(calls[0].get("thoughtSignature") in accepted, "Function call is missing a thought_signature.")
                answered = [part.get("functionResponse", {}).get("name") for part in following["parts"]]
                require(answered == [call["functionCall"]["name"] for call in calls], "Unpaired calls.")

    def check_schema(self, schema: Any) -> None:
        require(not (schema.ref or schema.defs) and schema.additional_properties is None, "Unknown name.")
        require(schema.model_fields_set == {"any_of"} if schema.any_of else schema.type, "A schema has no one type.")
        require(schema.type != "ARRAY" or schema.items, "items: missing field.")
        require(not schema.enum or schema.type == "STRING", "enum: only allowed for STRING type")
        require(set(schema.required or []) <= set(schema.properties or {}), "required: property is not defined")
        for inner in [*(schema.any_of or []), *(schema.properties or {}).values(), *filter(None, [schema.items])]:
            self.check_schema(inner)

    def stream(self, turn: Turn, number: int) -> str:
        parts: list[Json] = [{"text": THOUGHT, "thought": True}, *({"text": piece} for piece in turn.pieces())]
        ending: list[Json] = [
            {"function_call": {"name": "read_file", "args": {"file_path": file}}} for file in turn.files
        ]
        ending = ending or [{"text": ""}]
        ending[0]["thought_signature"] = b"signed"
        usage = {
            "prompt_token_count": INPUT,
            "cached_content_token_count": CACHED,
            "candidates_token_count": OUTPUT - 9,
            "thoughts_token_count": 9,
        }
        events = [
            built(gemini.GenerateContentResponse, candidates=[{"content": {"role": "model", "parts": [part]}}])
            for part in parts
        ]
        last = {"content": {"role": "model", "parts": ending}, "finish_reason": "STOP"}
        return server_sent([*events, built(gemini.GenerateContentResponse, candidates=[last], usage_metadata=usage)])


class Ollama(Api):
    path = "/api/chat"
    overflow = {"error": "the input length exceeds the context length"}

    def check(self, body: Json) -> None:
        # The SDK lets any message pass, and lacks the two members that turn the server's silent cutting off.
        request = ollama._types.ChatRequest
        require(set(body) <= {*request.model_fields, "truncate", "shift"}, f"Unknown members among {set(body)}.")
        require(set(body.get("options", {})) <= set(ollama.Options.model_fields), "Unknown options.")
        request.model_validate(body)
        for message in body["messages"]:
            require(set(message) <= set(ollama.Message.model_fields), f"Unknown members among {set(message)}.")
            ollama.Message.model_validate(message | {"images": [{"value": each} for each in message.get("images", [])]})

    def stream(self, turn: Turn, number: int) -> str:
        calls = [{"function": {"name": "read_file", "arguments": {"file_path": file}}} for file in turn.files]
        messages: list[Json] = [
            {"thinking": THOUGHT},
            *({"content": piece} for piece in turn.pieces()),
            {"tool_calls": calls},
        ]
        events = [built(ollama.ChatResponse, message={"role": "assistant"} | each, done=False) for each in messages]
        events.append(
            built(
                ollama.ChatResponse,
                message={"role": "assistant"},
                done=True,
                done_reason="stop",
                prompt_eval_count=INPUT,
                eval_count=OUTPUT,
            )
        )
        return "".join(json.dumps(event) + "\n" for event in events)


APIS = (Chat(), Responses(), Messages(), Gemini(), Ollama())
