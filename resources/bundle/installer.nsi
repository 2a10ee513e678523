; The installer for one user. installer.py defines VERSION, NUMBERS, FILES, LISTING, LIST_NAME, ICON and OUTPUT.

Unicode true
; Debian's NSIS can make 64-bit installers, which need no 32-bit Wine. The official build can't.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\WordSearch"
; The folder is on the PATH, where a plain "uninstall" would be a trap.
!define UNINSTALLER "$INSTDIR\Uninstall-WordSearch.exe"
!define STILL_RUNNING 3
!define NOT_REGISTERED 4

Name "WordSearch"
BrandingText "WordSearch ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\WordSearch"
; A file that can't be written must fail the install, even a silent one.
AllowSkipFiles off

VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName "WordSearch"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "WordSearch Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

Var Upgrading

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_PAGE_CUSTOMFUNCTION_SHOW ShowUpgrade
!define MUI_DIRECTORYPAGE_TEXT_TOP "WordSearch will be installed for you alone. It gets an entry in the \
    Start menu, opens .pz and .wordsearch files, and adds the commands WordSearch and Search to your PATH."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}\Contrib\Graphics\Wizard\nsis3-metro.bmp"
!define MUI_FINISHPAGE_TITLE "WordSearch is installed"
!define MUI_FINISHPAGE_TEXT "It is in the Start menu, and its commands work in any shell that you open from now on."
!define MUI_FINISHPAGE_RUN "$INSTDIR\WordSearch-gui.exe"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "WordSearch will be removed. Your puzzles, games and settings will stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that is running.
!macro AwaitExit PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        SetFileAttributes "$INSTDIR\${PROGRAM}" NORMAL
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "WordSearch is running. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
            SetErrorLevel ${STILL_RUNNING}
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro AwaitExits
    !insertmacro AwaitExit WordSearch-gui.exe
    !insertmacro AwaitExit WordSearch.exe
    !insertmacro AwaitExit Search.exe
!macroend

; Goes by the list of the version that is there. A folder with a file of the user's stays.
!macro RemoveListed
    SetDetailsPrint textonly
    FileOpen $0 "$INSTDIR\${LIST_NAME}" r
    ${Do}
        FileReadUTF16LE $0 $1
        StrCpy $1 $1 -1
        ${IfThen} $1 == "" ${|} ${Break} ${|}
        Delete "$INSTDIR\$1"
        RMDir "$INSTDIR\$1"
    ${Loop}
    FileClose $0
    Delete "$INSTDIR\${LIST_NAME}"
    SetDetailsPrint both
!macroend

; The app does this itself. NSIS would cut a PATH at 1024 characters.
!macro Register FLAG COMPLAINT
    nsExec::ExecToLog '"$INSTDIR\WordSearch.exe" ${FLAG}'
    Pop $0
    ${If} $0 != 0
        MessageBox MB_OK|MB_ICONEXCLAMATION "${COMPLAINT}" /SD IDOK
        SetErrorLevel ${NOT_REGISTERED}
    ${EndIf}
!macroend

Function .onInit
    ReadRegStr $0 HKCU "${APPS_KEY}" InstallLocation
    ${If} $0 != ""
    ${AndIf} ${FileExists} "$0\${LIST_NAME}"
        StrCpy $INSTDIR $0
        ReadRegStr $Upgrading HKCU "${APPS_KEY}" DisplayVersion
    ${EndIf}
FunctionEnd

Function ShowUpgrade
    ${If} $Upgrading != ""
        !insertmacro MUI_HEADER_TEXT "Upgrade WordSearch" "Version ${VERSION} replaces version $Upgrading."
        SendMessage $mui.DirectoryPage.Text ${WM_SETTEXT} 0 "STR:Your puzzles, games and settings will stay."
        ; Enter does nothing while a disabled box has the focus.
        SendMessage $HWNDPARENT ${WM_NEXTDLGCTL} $mui.Button.Next 1
        EnableWindow $mui.DirectoryPage.Directory 0
        EnableWindow $mui.DirectoryPage.BrowseButton 0
    ${EndIf}
FunctionEnd

Section
    !insertmacro AwaitExits
    !insertmacro RemoveListed
    ; These come first, so that an install that is cut short can be removed.
    SetOutPath "$INSTDIR"
    File "/oname=${LIST_NAME}" "${LISTING}"
    WriteUninstaller "${UNINSTALLER}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayName "WordSearch"
    WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "$INSTDIR\WordSearch-gui.exe,0"
    WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${APPS_KEY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize $0

    File /r "${FILES}"
    !insertmacro Register --after-install "WordSearch is installed, but its Start menu entry, file types or \
        commands could not be set up."
SectionEnd

Section Uninstall
    !insertmacro AwaitExits
    !insertmacro Register --before-uninstall "WordSearch's Start menu entry, file types or PATH entry could \
        not be removed."
    !insertmacro RemoveListed
    Delete "${UNINSTALLER}"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${APPS_KEY}"
SectionEnd
