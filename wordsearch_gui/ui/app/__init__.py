"""The process, the main window and its menus. It only wires the other wings together."""
