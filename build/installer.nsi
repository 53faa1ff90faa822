; The Windows installer. build/windows.py defines VERSION, FILES, OUT, ICON and REMOVAL.
; It installs for one user, so it needs no administrator. It never touches the data folder.
Unicode true
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Paperworlds"
!define FILE_TYPE "Software\Classes\Paperworlds.Game"

Name "Paperworlds"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Paperworlds"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Paperworlds"
VIAddVersionKey FileDescription "Paperworlds installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\paperworlds.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; Windows lets nobody write to a program while it runs.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "Paperworlds is running, or its folder cannot be written. Close the game, and choose Retry." /SD IDCANCEL IDRETRY`
      Abort "Nothing has been changed."
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro WaitUntilClosed paperworlds.exe
  !insertmacro WaitUntilClosed paperworlds.com
  ; An update must leave no library of the older version behind.
  IfFileExists "$INSTDIR\paperworlds.exe" 0 +2
    RMDir /r "$INSTDIR\_internal"
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Paperworlds.lnk" "$INSTDIR\paperworlds.exe"

  WriteRegStr HKCU "Software\Classes\.paperworlds" "" "Paperworlds.Game"
  WriteRegStr HKCU "${FILE_TYPE}" "" "Paperworlds game"
  WriteRegStr HKCU "${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\paperworlds.exe,0"
  WriteRegStr HKCU "${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\paperworlds.exe" "%1"'

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "Paperworlds"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\paperworlds.exe"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
  !insertmacro TellExplorer
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed paperworlds.exe
  !insertmacro WaitUntilClosed paperworlds.com
  !include "${REMOVAL}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Paperworlds.lnk"
  DeleteRegKey HKCU "Software\Classes\.paperworlds"
  DeleteRegKey HKCU "${FILE_TYPE}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorer
SectionEnd
