; Armada in one file for Windows: Deno and the program, behind a launcher with no pages.
; The first start unpacks them into the user's own folder; later starts reuse it.
; windows_file.ts supplies the ${CAPITALS} that are not defined here.

Target amd64-unicode
RequestExecutionLevel user
SilentInstall silent
AllowSkipFiles off
Name Armada
OutFile "${OUTPUT}"
Icon "${ICON}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Armada
VIAddVersionKey FileDescription Armada
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!include FileFunc.nsh
!include LogicLib.nsh
!include WinVer.nsh

!define WINDOWS_10_1709 16299
!define STANDARD_INPUT -10
!define STANDARD_ERROR -12
!define FOR_EVER -1
!define SUSPENDED 4
!define INDONESIAN_ID 0x21
; NSIS cuts every string at 1,023 characters, and the whole command must fit in one.
!define MAX_FLAGS_LENGTH 500

Var Home
Var Deno
Var Program

!macro Say ENGLISH INDONESIAN
  System::Call "kernel32::GetUserDefaultLangID() i .r0"
  IntOp $0 $0 & 0x3ff
  ${If} $0 = ${INDONESIAN_ID}
    Push "${INDONESIAN}"
  ${Else}
    Push "${ENGLISH}"
  ${EndIf}
  Call Say
!macroend

!macro Fail ENGLISH INDONESIAN
  !insertmacro Say "${ENGLISH}" "${INDONESIAN}"
  Push 1
  Call Leave
!macroend

; A file gets its real name only once it is whole and on the disk, so an interrupted start leaves
; nothing that a later one would run.
!macro Unpack SOURCE PATH
  ${IfNot} ${FileExists} "${PATH}"
    ClearErrors
    SetOverwrite try
    File "/oname=${PATH}.part" "${FOLDER}/${SOURCE}"
    ${IfNot} ${Errors}
      FileOpen $0 "${PATH}.part" a
      System::Call "kernel32::FlushFileBuffers(p r0)"
      FileClose $0
      Rename "${PATH}.part" "${PATH}"
    ${EndIf}
    ${IfNot} ${FileExists} "${PATH}"
      !insertmacro Fail "Armada cannot unpack into $Home: the disk is full, or the folder is locked." \
        "Armada tidak bisa diekstrak ke $Home: disk penuh, atau foldernya terkunci."
    ${EndIf}
  ${EndIf}
!macroend

Section
  ${IfNot} ${AtLeastBuild} ${WINDOWS_10_1709}
    !insertmacro Fail "Armada needs Windows 10 version 1709 or later." \
      "Armada memerlukan Windows 10 versi 1709 atau lebih baru."
  ${EndIf}
  ; Beside the data folder, not in it, so that a copy of that folder stays small.
  ReadEnvStr $0 LOCALAPPDATA
  ${IfThen} $0 == "" ${|} StrCpy $0 $LOCALAPPDATA ${|}
  StrCpy $Home "$0\Armada runtime"
  StrCpy $Deno "$Home\${RUNTIME}\deno.exe"
  StrCpy $Program "$Home\armada-${BUILD}.mjs"
  Call UnpackOnce
  Call Serve
  Call Leave
SectionEnd

; A second copy waits its turn. Windows frees the lock if its holder is killed.
Function UnpackOnce
  System::Call 'kernel32::CreateMutexW(p 0, i 0, w "Armada unpacking") p .R0'
  System::Call "kernel32::WaitForSingleObject(p R0, i ${FOR_EVER})"
  CreateDirectory "$Home\${RUNTIME}"
  !insertmacro Unpack deno $Deno
  !insertmacro Unpack armada.mjs $Program
  !insertmacro Unpack armada.mjs.codemirror.js $Program.codemirror.js
  !insertmacro Unpack armada.mjs.pyodide.asm.mjs $Program.pyodide.asm.mjs
  !insertmacro Unpack armada.mjs.pyodide.asm.wasm $Program.pyodide.asm.wasm
  !insertmacro Unpack armada.mjs.python_stdlib.zip $Program.python_stdlib.zip
  Call ClearOtherBuilds
  System::Call "kernel32::ReleaseMutex(p R0)"
FunctionEnd

; Windows refuses to delete a Deno that is running, which is then left for a later start.
Function ClearOtherBuilds
  FindFirst $0 $1 "$Home\*"
  ${DoWhile} $1 != ""
    StrCpy $2 $1 7
    ${If} $2 == "armada-"
      StrLen $2 $Program
      StrCpy $2 "$Home\$1" $2
      ${If} $2 != $Program
        Delete "$Home\$1"
        RMDir /r "$Home\cache"
      ${EndIf}
    ${ElseIf} $1 != "${RUNTIME}"
    ${AndIf} $1 != "."
    ${AndIf} $1 != ".."
    ${AndIf} ${FileExists} "$Home\$1\deno.exe*"
      Delete "$Home\$1\deno.exe*"
      RMDir "$Home\$1"
    ${EndIf}
    FindNext $0 $1
  ${Loop}
  FindClose $0
FunctionEnd

; Runs the server on this console, and pushes its exit code. No cmd.exe comes between, so neither
; its code page nor its quoting can spoil a path.
Function Serve
  ${GetParameters} $R0
  StrLen $0 $R0
  ${If} $0 > ${MAX_FLAGS_LENGTH}
    !insertmacro Fail "The flags may take at most ${MAX_FLAGS_LENGTH} characters." \
      "Panjang opsi paling banyak ${MAX_FLAGS_LENGTH} karakter."
  ${EndIf}
  StrCpy $R0 'deno run ${RUN_FLAGS} "$Program" $R0'
  StrCpy $R1 $Deno
  StrCpy $0 "$Home\cache"
  System::Call 'kernel32::SetEnvironmentVariableW(w "DENO_DIR", w r0)'
  System::Call 'kernel32::SetEnvironmentVariableW(w "DENO_NO_UPDATE_CHECK", w "1")'
  System::Call 'kernel32::SetEnvironmentVariableW(w "DENO_DISABLE_NODE_SHIM", w "1")'
  System::Call 'kernel32::SetEnvironmentVariableW(w "DENO_NO_PACKAGE_JSON", w "1")'
  StrCpy $0 $EXEPATH
  System::Call 'kernel32::SetEnvironmentVariableW(w "ARMADA_FILE", w r0)'
  Call DescribeDrives

  System::Alloc 104 ; STARTUPINFO
  Pop $R2
  System::Call "kernel32::GetStartupInfoW(p R2)"
  System::Call "*(p, p, i, i) p .R3" ; PROCESS_INFORMATION
  System::Call "kernel32::CreateProcessW(w R1, w R0, p 0, p 0, i 1, i ${SUSPENDED}, p 0, p 0, p R2, p R3) i .r0 ?e"
  Pop $1
  ${If} $0 = 0
    !insertmacro Fail "Windows would not run $Deno (error $1); ask whoever manages this PC to allow it." \
      "Windows menolak menjalankan $Deno (galat $1); mintalah izin kepada pengelola PC ini."
  ${EndIf}
  ; Ctrl+C is for the server. It is ignored only from here on, or the server would inherit that.
  System::Call "kernel32::SetConsoleCtrlHandler(p 0, i 1)"
  System::Call "*$R3(p .R4, p .R5)"
  Call TieServerToThisProcess
  System::Call "kernel32::ResumeThread(p R5)"
  System::Call "kernel32::WaitForSingleObject(p R4, i ${FOR_EVER})"
  System::Call "kernel32::GetExitCodeProcess(p R4, *i .s)"
FunctionEnd

; Deno cannot ask what kind a drive is, so it is told, as in "C=fixed,E=removable".
Function DescribeDrives
  StrCpy $3 ""
  ${For} $4 0 25
    StrCpy $1 "ABCDEFGHIJKLMNOPQRSTUVWXYZ" 1 $4
    StrCpy $0 "$1:\"
    System::Call "kernel32::GetDriveTypeW(w r0) i .r2"
    ${If} $2 = 2
      StrCpy $3 "$3,$1=removable"
    ${ElseIf} $2 = 3
      StrCpy $3 "$3,$1=fixed"
    ${ElseIf} $2 = 4
      StrCpy $3 "$3,$1=network"
    ${EndIf}
  ${Next}
  StrCpy $0 $3 "" 1
  System::Call 'kernel32::SetEnvironmentVariableW(w "ARMADA_DRIVES", w r0)'
FunctionEnd

; Otherwise ending Armada in the Task Manager would leave a server that holds the port and the data.
; The browser that the server opens is let go, and outlives both. The server's process is in $R4.
Function TieServerToThisProcess
  !define EXTENDED_LIMITS 9
  !define KILL_ON_JOB_CLOSE 0x2000
  !define SILENT_BREAKAWAY 0x1000
  System::Call "kernel32::CreateJobObjectW(p 0, p 0) p .r0"
  System::Alloc 144
  Pop $1
  System::Call "*$1(l, l, i ${KILL_ON_JOB_CLOSE}|${SILENT_BREAKAWAY})"
  System::Call "kernel32::SetInformationJobObject(p r0, i ${EXTENDED_LIMITS}, p r1, i 144)"
  System::Call "kernel32::AssignProcessToJobObject(p r0, p R4)"
FunctionEnd

; Ends with the code on the stack. After a double-click nothing else shares the console, so the
; window would close and take the reason for a failure with it.
Function Leave
  Pop $R0
  System::Call "kernel32::GetConsoleProcessList(*i, i 1) i .R1"
  System::Call "kernel32::GetStdHandle(i ${STANDARD_INPUT}) p .R2"
  System::Call "kernel32::GetConsoleMode(p R2, *i) i .R3"
  ${If} $R0 <> 0
  ${AndIf} $R1 = 1
  ${AndIf} $R3 <> 0
    !insertmacro Say "Press Enter to close this window." "Tekan Enter untuk menutup jendela ini."
    System::Call "kernel32::FlushConsoleInputBuffer(p R2)"
    System::Call "kernel32::ReadConsoleW(p R2, w, i 1, *i, p 0)"
  ${EndIf}
  SetErrorLevel $R0
  Quit
FunctionEnd

; Prints the line on the stack, to the console or else to the file or pipe that stands in for it.
Function Say
  Pop $0
  StrCpy $0 "$0$\r$\n"
  StrLen $1 $0
  System::Call "kernel32::GetStdHandle(i ${STANDARD_ERROR}) p .r2"
  System::Call "kernel32::WriteConsoleW(p r2, w r0, i r1, *i, p 0) i .r3"
  ${IfThen} $3 = 0 ${|} FileWrite $2 $0 ${|}
FunctionEnd
