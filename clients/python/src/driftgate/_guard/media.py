"""Finds the images, audio and files in a JSON value, in the shapes that MCP and the model providers use."""

import re
from typing import Any

_MEDIA_TYPE = re.compile(
    r"(?:input_)?(image|audio|video|file|media|document|blob|uri|base64|computer_screenshot|container_upload)"
    r"(?:[_-](?:url|data|id))?"
)
# Bedrock and Gemini name a block by its one key.
_MEDIA_KEYS = {
    **{kind: kind for kind in ("image", "audio", "video", "document")},
    **dict.fromkeys(("inlineData", "inline_data", "fileData", "file_data"), "file"),
}
_MEDIA_BODY_KEYS = ("source", "mimeType", "mime_type", "fileUri", "file_uri")
_PAYLOAD_KEYS = {"data", "bytes", "blob", "base64", "file_data"}
_ATTACHMENT_KEYS = {
    *("source", "data", "blob", "base64", "image", "file", "image_url"),
    *("file_id", "file_url", "file_data", "fileId", "mediaType"),
}


def without_media(value: Any, unread: list[str], inside_media: bool = False) -> Any:
    """A copy without binary and encrypted payloads. What they were is added to `unread`."""
    if isinstance(value, list):
        return [without_media(item, unread) for item in value]
    if not isinstance(value, dict):
        return value
    if not inside_media and (kind := _attachment_kind(value)):
        unread.append(f"an attachment ({kind})")
        inside_media = True
    kept = {}
    for key, member in value.items():
        if key.startswith("encrypted_") and isinstance(member, str) and " " not in member:
            unread.append("encrypted content")
        elif not (inside_media and _is_payload(key, member)):
            kept[key] = without_media(member, unread, inside_media)
    return kept


def _attachment_kind(block: dict[str, Any]) -> str | None:
    # A tool's own data can say `type: "file"` of a directory entry.
    is_only_named = block.get("type") in ("file", "document", "uri") and _ATTACHMENT_KEYS.isdisjoint(block)
    return None if is_only_named or _is_text_document(block) else _media_kind(block)


def _media_kind(block: dict[str, Any]) -> str | None:
    if isinstance(block.get("blob"), str) and "uri" in block:
        return "file"
    if isinstance(block.get("type"), str):
        match = _MEDIA_TYPE.fullmatch(block["type"])
        return match[1].removeprefix("computer_") if match else None
    for key, kind in _MEDIA_KEYS.items():
        if any(_member(block, key).get(name) is not None for name in _MEDIA_BODY_KEYS):
            return kind
    return None


def _is_text_document(block: dict[str, Any]) -> bool:
    source = _member(block, "source") or _member(_member(block, "document"), "source")
    return source.get("type") == "text" or source.get("text") is not None or source.get("content") is not None


def _is_payload(key: str, value: object) -> bool:
    if not isinstance(value, str):
        return key == "bytes"
    return (key in _PAYLOAD_KEYS or value.startswith("data:")) and " " not in value


def _member(block: dict[str, Any], key: str) -> dict[str, Any]:
    member = block.get(key)
    return member if isinstance(member, dict) else {}
