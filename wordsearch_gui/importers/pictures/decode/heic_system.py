"""The system's own HEIC decoder, for the bundle. It runs in `heic`'s child, whose end frees what it holds."""

import ctypes
import io
import subprocess
import sys
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint, c_void_p
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import UUID

from PIL import Image

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message

_NO_DECODER = Message("this system has no HEIC decoder: install {packages}")
_LINUX_PACKAGES = Message(
    "libheif with its HEVC plugin (libheif1 and libheif-plugin-libde265 on Debian and Ubuntu, "
    "RPM Fusion's libheif-freeworld on Fedora)"
)
_WINDOWS_PACKAGES = Message("HEIF Image Extensions and HEVC Video Extensions from the Microsoft Store")

# Not a literal where it is loaded, or PyInstaller would take the build machine's copy along.
_LIBHEIF = "libheif.so.1"
# From libheif's heif.h.
_HEVC, _RGB, _INTERLEAVED_PLANE = 1, 1, 10
_CHROMAS = {"RGB": 10, "RGBA": 11}

# From Windows' wincodec.h.
_WIC_VERSION = 0x236
_BGRA = UUID("6fddc324-4e03-4bfe-b185-3d77768dc90f").bytes_le
# No such component, one that does not start, and Media Foundation's lack of a codec.
_WIC_LACKS_A_CODEC = (0x88982F50, 0x88982F8B, 0xC00D5212)


class _HeifError(ctypes.Structure):
    _fields_ = (("code", c_int), ("subcode", c_int), ("message", c_char_p))


def _require_few_pixels(width: int, height: int) -> None:
    limits.require_within(width * height, limits.MAX_PIXELS, Over.PIXELS)


def _by_libheif(data: bytes) -> Image.Image:
    missing = PuzzleFileFormatException(_NO_DECODER.about(packages=_LINUX_PACKAGES))
    try:
        heif = ctypes.CDLL(_LIBHEIF)
    except OSError:
        raise missing from None

    def call(name: str, *arguments: object) -> None:
        function = heif[name]
        function.restype = _HeifError
        if (error := function(*arguments)).code:
            raise OSError(error.message)

    heif.heif_context_alloc.restype = heif.heif_image_get_plane_readonly.restype = c_void_p
    # The first context loads the plugins.
    context, handle, image, stride = c_void_p(heif.heif_context_alloc()), c_void_p(), c_void_p(), c_int()
    if not heif.heif_have_decoder_for_format(_HEVC):
        raise missing
    call("heif_context_read_from_memory_without_copy", context, data, c_size_t(len(data)), None)
    call("heif_context_get_primary_image_handle", context, byref(handle))
    _require_few_pixels(heif.heif_image_handle_get_width(handle), heif.heif_image_handle_get_height(handle))
    mode = "RGBA" if heif.heif_image_handle_has_alpha_channel(handle) else "RGB"
    call("heif_decode_image", handle, byref(image), _RGB, _CHROMAS[mode], None)
    width = heif.heif_image_get_width(image, _INTERLEAVED_PLANE)
    height = heif.heif_image_get_height(image, _INTERLEAVED_PLANE)
    plane = heif.heif_image_get_plane_readonly(image, _INTERLEAVED_PLANE, byref(stride))
    pixels = ctypes.string_at(plane, stride.value * height)
    return Image.frombytes(mode, (width, height), pixels, "raw", mode, stride.value)


def _by_sips(data: bytes) -> Image.Image:
    """Every macOS has it. A TIFF keeps the orientation, as a tag."""

    def sips(*arguments: str | Path) -> bytes:
        # Half, so that the files are gone before the parent's limit ends this process.
        return subprocess.check_output(["/usr/bin/sips", *arguments], timeout=limits.MAX_HEIC_SECONDS / 2)

    with TemporaryDirectory() as folder:
        source, target = Path(folder, "photo.heic"), Path(folder, "photo.tiff")
        source.write_bytes(data)
        *_, width, _, height = sips("-g", "pixelWidth", "-g", "pixelHeight", source).split()
        _require_few_pixels(int(width), int(height))
        sips("-s", "format", "tiff", source, "--out", target)
        return Image.open(io.BytesIO(target.read_bytes()), formats=["TIFF"])


def _by_wic(data: bytes) -> Image.Image:
    """The Windows Imaging Component, through its plain functions. Its HEIF codec turns a photo upright."""
    if sys.platform != "win32":
        raise NotImplementedError
    wic = ctypes.OleDLL("windowscodecs")
    factory, stream, decoder, frame, converted = (c_void_p() for _ in range(5))
    width, height = c_uint(), c_uint()
    try:
        ctypes.OleDLL("ole32").CoInitialize(None)
        wic.WICCreateImagingFactory_Proxy(_WIC_VERSION, byref(factory))
        wic.IWICImagingFactory_CreateStream_Proxy(factory, byref(stream))
        wic.IWICStream_InitializeFromMemory_Proxy(stream, data, len(data))
        wic.IWICImagingFactory_CreateDecoderFromStream_Proxy(factory, stream, None, 0, byref(decoder))
        wic.IWICBitmapDecoder_GetFrame_Proxy(decoder, 0, byref(frame))
        wic.IWICBitmapSource_GetSize_Proxy(frame, byref(width), byref(height))
        _require_few_pixels(width.value, height.value)
        wic.WICConvertBitmapSource(_BGRA, frame, byref(converted))
        pixels = ctypes.create_string_buffer(4 * width.value * height.value)
        wic.IWICBitmapSource_CopyPixels_Proxy(converted, None, 4 * width.value, len(pixels), pixels)
    except OSError as error:
        if (error.winerror or 0) % 2**32 in _WIC_LACKS_A_CODEC:
            raise PuzzleFileFormatException(_NO_DECODER.about(packages=_WINDOWS_PACKAGES)) from None
        raise
    return Image.frombytes("RGBA", (width.value, height.value), pixels.raw, "raw", "BGRA")


decode = {"darwin": _by_sips, "win32": _by_wic}.get(sys.platform, _by_libheif)
