appId: org.orblab.app
productName: Orb Lab
copyright: The Orb Lab authors, MIT licence
artifactName: orblab-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: assets/icons
icon: assets/icons/icon.png
publish: null
extraMetadata:
  # A deb cannot be built without a home page, and the project has none. This name is reserved and leads nowhere.
  homepage: https://orblab.invalid

# The app's libraries are all inside its bundles. The one dependency is the command line's canvas.
npmRebuild: false
files:
  - dist/main/main.js
  - dist/preload/preload.cjs
  - dist/web/index.html
  - dist/licences/{main,preload,web}.txt
  - assets/icons/icon.png
  - LICENSE
  - '!node_modules/**'

fileAssociations:
  - ext: orblab
    name: Orb Lab lesson
    description: Orb Lab lesson
    mimeType: application/x-orblab
    role: Editor

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # The app has no cookies, and on macOS this would ask for the keychain's password.
  enableCookieEncryption: false
  # Flipping a fuse breaks the signature that Apple's processors insist on.
  resetAdHocDarwinSignature: true

win:
  target:
    - { target: nsis, arch: [x64, arm64] }
    - { target: portable, arch: [x64] }
nsis:
  artifactName: orblab-${version}-setup.${ext}
  oneClick: true
  perMachine: false
  packElevateHelper: false
portable:
  artifactName: orblab-${version}-portable.${ext}
  requestExecutionLevel: user

mac:
  category: public.app-category.education
  minimumSystemVersion: '13.0'
  target:
    - { target: dmg, arch: [x64, arm64] }
  # Signed ad hoc. With a Developer ID certificate, delete these two lines.
  identity: '-'
  hardenedRuntime: false

linux:
  category: Education
  executableName: orblab-desktop
  maintainer: The Orb Lab authors
  syncDesktopName: true
  target: [AppImage, deb]
toolsets:
  # The default's AppImage needs libfuse2, which Ubuntu no longer installs, and always passes --no-sandbox.
  appimage: '1.0.3'
