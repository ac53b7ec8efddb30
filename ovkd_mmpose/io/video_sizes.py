"""Whether a video file has all its bytes. In these containers, FFmpeg takes an early end for the real one."""

from pathlib import Path

_HEAD = 4096  # bytes, which hold the fields that are read here
_MATROSKA_SEGMENT = bytes.fromhex("18538067")
_ASF_FILE_PROPERTIES = bytes.fromhex("a1dcab8c47a9cf118ee400c00c205365")
_SYNC = b"G"  # starts each packet of a transport stream
_PACKET_LAYOUTS = ((188, 0), (192, 4))  # a packet's bytes, and where its sync byte is: in .ts, and in .mts


def _matroska_size(head: bytes) -> int:
    """It is 0 for a file that was written as a stream, and so doesn't state it."""
    segment = head.partition(_MATROSKA_SEGMENT)[2]
    width = 9 - segment[0].bit_length() if segment else 0  # of the size's field, whose leading bits say so
    unknown = 2 ** (7 * width) - 1
    size = int.from_bytes(segment[:width], "big") & unknown
    return 0 if size == unknown else len(head) - len(segment) + width + size


def _asf_size(head: bytes) -> int:
    properties = head.partition(_ASF_FILE_PROPERTIES)[2]
    return int.from_bytes(properties[24:32], "little")


def _ends_within_a_packet(head: bytes, tail: bytes, size: int) -> bool:
    for length, sync in _PACKET_LAYOUTS:
        if head[sync::length][:3] == 3 * _SYNC:
            rest = size % length
            return rest > sync and tail[sync - rest :].startswith(_SYNC)
    return False


def lacks_bytes(path: Path, container_name: str) -> bool:
    """`container_name` is FFmpeg's. For other containers than Matroska, ASF and transport streams this is False."""
    size = path.stat().st_size
    with path.open("rb") as file:
        head = file.read(_HEAD)
        file.seek(max(0, size - _HEAD))
        tail = file.read()
    if container_name == "matroska,webm":
        return _matroska_size(head) > size
    if container_name == "asf":
        return _asf_size(head) > size
    return container_name == "mpegts" and _ends_within_a_packet(head, tail, size)
