"""The Windows desktop, worked by keys and mouse."""

import ctypes
import os
import subprocess
import time
from ctypes import wintypes

from PIL import ImageGrab

from tests.bundle.conftest import wait_for
from tests.support import ROOT
from tests.windows import account

user32 = ctypes.WinDLL("user32")
user32.GetForegroundWindow.restype = ctypes.c_void_p
SCREENSHOTS = ROOT / "build" / "screenshots"
_KEYS = {"shift": 0x10, "ctrl": 0x11, "alt": 0x12, "Enter": 0x0D, "Esc": 0x1B, "Space": 0x20, "Tab": 0x09}
_KEYS |= {"Home": 0x24, "Right": 0x27, "F1": 0x70, "F4": 0x73}
_EXTENDED, _KEY_UP, _BUTTON_DOWN, _BUTTON_UP, _MOVE_TO, _SET_TEXT = 1, 2, 2, 4, 0x8001, 0x0C
# A window has its title before it takes input.
_SETTLE = 1.5


def new_environment():
    """What Explorer would give to a program now."""
    token, block, query = wintypes.HANDLE(), ctypes.c_void_p(), 0xA
    assert ctypes.windll.advapi32.OpenProcessToken(wintypes.HANDLE(-1), query, ctypes.byref(token))
    assert ctypes.windll.userenv.CreateEnvironmentBlock(ctypes.byref(block), token, False)
    environment, place = {}, block.value
    while entry := ctypes.wstring_at(place):
        name, _, value = entry.partition("=")
        environment[name] = value
        place += len(entry.encode("utf-16-le")) + 2
    if account.IS_WINE:
        # Wine leaves out the user's part.
        mine, _ = account.registry("Environment", "Path") or ("", None)
        (name,) = (name for name in environment if name.upper() == "PATH")
        environment[name] += ";" + os.path.expandvars(mine)
    return environment


def new_shell(line, cwd):
    """(exit status, standard output)"""
    done = subprocess.run(
        f"cmd /c {line}", stdout=subprocess.PIPE, cwd=cwd, env=new_environment(), timeout=120
    )
    return done.returncode, done.stdout


def double_click(path):
    subprocess.run(f'cmd /c start "" "{path}"', env=new_environment(), check=True, timeout=120)


def front():
    return wintypes.HWND(user32.GetForegroundWindow())


def text_of(window):
    text = ctypes.create_unicode_buffer(1000)
    user32.GetWindowTextW(window, text, len(text))
    return text.value


def texts():
    """Those of the native controls in the front window."""
    found = []

    @ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)
    def note(child, _):
        found.append(text_of(wintypes.HWND(child)))
        return True

    user32.EnumChildWindows(front(), note, 0)
    return "\n".join(found)


def screenshot(name):
    time.sleep(_SETTLE)
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    ImageGrab.grab().save(SCREENSHOTS / f"{name}.png")


def expect(title):
    wait_for(lambda: text_of(front()) == title, f"the window {title}")
    time.sleep(_SETTLE)


def expect_text(text):
    wait_for(lambda: text in texts(), f"the text {text}")
    time.sleep(_SETTLE)


def press(*chords):
    for chord in chords:
        codes = [_KEYS.get(key) or ord(key.upper()) for key in chord.split("+")]
        for code, up in [*((code, 0) for code in codes), *((code, _KEY_UP) for code in codes[::-1])]:
            extended = _EXTENDED * (code in (_KEYS["Home"], _KEYS["Right"]))
            user32.keybd_event(code, user32.MapVirtualKeyW(code, 0), up | extended, None)
            time.sleep(0.05)
        time.sleep(0.2)


def choose_file(path):
    """In the system's file dialog, whose name box has the focus."""
    # Its size, its flags, the active window, the focus, and more.
    state = (ctypes.c_void_p * 9)(72)
    assert user32.GetGUIThreadInfo(0, state)
    user32.SendMessageW(wintypes.HWND(state[2]), _SET_TEXT, None, str(path))
    press("Enter")


def drag(start, end):
    """Between two points of the front window."""
    middle = [(one + other) // 2 for one, other in zip(start, end, strict=True)]
    for place, button in ((start, 0), (start, _BUTTON_DOWN), (middle, 0), (end, 0), (end, _BUTTON_UP)):
        point = wintypes.POINT(*place)
        user32.ClientToScreen(front(), ctypes.byref(point))
        x, y = (at * 0x10000 // user32.GetSystemMetrics(axis) for axis, at in enumerate((point.x, point.y)))
        user32.mouse_event(_MOVE_TO | button, x, y, 0, None)
        time.sleep(0.3)


def quit_app():
    process, wait_only = wintypes.DWORD(), 0x100000
    user32.GetWindowThreadProcessId(front(), ctypes.byref(process))
    handle = ctypes.windll.kernel32.OpenProcess(wait_only, False, process)
    press("alt+F4")
    assert ctypes.windll.kernel32.WaitForSingleObject(handle, 60_000) == 0
    ctypes.windll.kernel32.CloseHandle(handle)
