; Installs for one user, so it needs no administrator. `package.sh` defines VERSION, FOLDER, ICON and OUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name "Meridian"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Meridian"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Meridian.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Meridian"
InstallDirRegKey HKCU "${LISTING}" "InstallLocation"

!macro OpenWithMeridian class name
    WriteRegStr HKCU "${CLASSES}\${class}" "" "${name}"
    WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" "$INSTDIR\Meridian.exe,0"
    WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '"$INSTDIR\Meridian.exe" "%1"'
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Meridian.lnk" "$INSTDIR\Meridian.exe"

    !insertmacro OpenWithMeridian "meridian" "URL:Meridian link"
    WriteRegStr HKCU "${CLASSES}\meridian" "URL Protocol" ""
    ; Other programs' files have the same endings, so Meridian is offered for them and does not take them over.
    !insertmacro OpenWithMeridian "Meridian.File" "Meridian file"
    WriteRegStr HKCU "${CLASSES}\.json\OpenWithProgids" "Meridian.File" ""
    WriteRegStr HKCU "${CLASSES}\.toml\OpenWithProgids" "Meridian.File" ""

    WriteRegStr HKCU "${LISTING}" "DisplayName" "Meridian"
    WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${LISTING}" "DisplayIcon" "$INSTDIR\Meridian.exe"
    WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
SectionEnd

; Each file is named, since the folder may be one that the player keeps other things in. Their progress stays.
Section Uninstall
    Delete "$INSTDIR\bin\meridian.exe"
    Delete "$INSTDIR\Meridian.exe"
    Delete "$INSTDIR\Guide.txt"
    Delete "$INSTDIR\Licences.txt"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR\bin"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Meridian.lnk"
    DeleteRegKey HKCU "${CLASSES}\meridian"
    DeleteRegKey HKCU "${CLASSES}\Meridian.File"
    DeleteRegValue HKCU "${CLASSES}\.json\OpenWithProgids" "Meridian.File"
    DeleteRegValue HKCU "${CLASSES}\.toml\OpenWithProgids" "Meridian.File"
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
