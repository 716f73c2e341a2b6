; Inno Setup 6.3 or later. package.py freezes the app, and then compiles this with /DVersion.

[Setup]
; Never change the id: it is how an upgrade finds the copy to replace.
AppId={{6E0C1F5B-7A43-4D2E-9B58-3C1D54444150}
AppName=tdapp
AppVersion={#Version}
AppPublisher=The tdapp maintainers
DefaultDirName={autopf}\tdapp
DisableProgramGroupPage=yes
; A card room's laptop often has no administrator at hand.
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
SourceDir=..\..
OutputDir=dist
OutputBaseFilename=tdapp-{#Version}-windows-setup
SetupIconFile=build\icons\tdapp.ico
UninstallDisplayIcon={app}\tdappw.exe
SolidCompression=yes
WizardStyle=modern

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; GroupDescription: "{cm:AdditionalIcons}"

[InstallDelete]
; A library or a ruling left by an older release would still be loaded.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "dist\tdapp\*"; DestDir: "{app}"; Flags: ignoreversion recursesubdirs
Source: "build\LICENCES.txt"; DestDir: "{app}"; Flags: ignoreversion

[Icons]
Name: "{autoprograms}\tdapp"; Filename: "{app}\tdappw.exe"
Name: "{autodesktop}\tdapp"; Filename: "{app}\tdappw.exe"; Tasks: desktopicon

[Registry]
Root: HKA; Subkey: "Software\Classes\.tdapp"; ValueType: string; ValueData: "tdapp.Tournament"; Flags: uninsdeletevalue uninsdeletekeyifempty
Root: HKA; Subkey: "Software\Classes\tdapp.Tournament"; ValueType: string; ValueData: "tdapp tournament"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\tdapp.Tournament\DefaultIcon"; ValueType: string; ValueData: "{app}\tdappw.exe,0"
Root: HKA; Subkey: "Software\Classes\tdapp.Tournament\shell\open\command"; ValueType: string; ValueData: """{app}\tdappw.exe"" ""%1"""

[Run]
Filename: "{app}\tdappw.exe"; Description: "{cm:LaunchProgram,tdapp}"; Flags: nowait postinstall skipifsilent
