; Installs for one user, so that nobody needs an administrator. tools/bundle.py defines VERSION and OUTPUT.
; Saved games live in another folder, which nothing here touches.

; Debian's NSIS can make a 64-bit installer, which is the only kind that a 64-bit Wine runs.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif

!include MUI2.nsh

!define NAME "Dice Night"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\DiceNight"

Name "${NAME}"
OutFile "..\..\dist\${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "${NAME} ${VERSION}"

!define MUI_ICON "..\..\build\icon.ico"
!define MUI_UNICON "..\..\build\icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "..\..\build\installer.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German

LangString Welcome ${LANG_ENGLISH} "Go Nuts and Kerfuffle for the whole family.$\r$\n$\r$\nDice Night will be in the Start menu and on the desktop."
LangString Welcome ${LANG_SPANISH} "Go Nuts y Kerfuffle para toda la familia.$\r$\n$\r$\nDice Night estará en el menú Inicio y en el escritorio."
LangString Welcome ${LANG_FRENCH} "Go Nuts et Kerfuffle pour toute la famille.$\r$\n$\r$\nDice Night sera dans le menu Démarrer et sur le bureau."
LangString Welcome ${LANG_GERMAN} "Go Nuts und Kerfuffle für die ganze Familie.$\r$\n$\r$\nDice Night kommt ins Startmenü und auf den Desktop."
LangString Farewell ${LANG_ENGLISH} "Dice Night will be removed. Your saved games and scores stay."
LangString Farewell ${LANG_SPANISH} "Se quitará Dice Night. Tus partidas y puntuaciones se conservan."
LangString Farewell ${LANG_FRENCH} "Dice Night va être supprimé. Tes parties et tes scores sont conservés."
LangString Farewell ${LANG_GERMAN} "Dice Night wird entfernt. Deine Spielstände und Ergebnisse bleiben erhalten."
LangString Running ${LANG_ENGLISH} "Close Dice Night first."
LangString Running ${LANG_SPANISH} "Cierra Dice Night primero."
LangString Running ${LANG_FRENCH} "Ferme d’abord Dice Night."
LangString Running ${LANG_GERMAN} "Schließe zuerst Dice Night."

; Only what was installed goes, whatever else the folder holds. A running program cannot be deleted.
!macro RemoveProgram
  again:
    Delete "${PROGRAM}"
    IfFileExists "${PROGRAM}" 0 gone
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY again
    Abort
  gone:
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
!macroend

Section
  IfFileExists "${PROGRAM}" 0 fresh
  !insertmacro RemoveProgram
  fresh:
  SetOutPath "$INSTDIR"
  File /r "..\..\dist\${NAME}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
  CreateShortcut "$DESKTOP\${NAME}.lnk" "${PROGRAM}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$DESKTOP\${NAME}.lnk"
  DeleteRegKey HKCU "${APPS_KEY}"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
