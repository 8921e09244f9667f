# The .deb files. dpkg-shlibdeps finds the linked libraries; what is loaded or run later is named here.
set(CPACK_PACKAGE_CONTACT "The Gavel authors <gavel@example.invalid>" CACHE STRING "The packages' maintainer")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gavel)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "check review findings against the code, and rule on them")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_COMPONENTS_ALL cli desktop)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_CLI_PACKAGE_NAME gavel)
set(CPACK_DEBIAN_CLI_DESCRIPTION
    "Gavel checks each finding from an AI reviewer or an analyser against the code,
merges duplicates, and puts what is in dispute before a person.

This is the command line, for CI and terminals. It needs no GUI library.")
set(CPACK_DEBIAN_CLI_PACKAGE_DEPENDS
    "git (>= 1:2.31), universal-ctags, libqt6sql6-sqlite, libqt6sql6-psql, libsecret-1-0, ca-certificates")
set(CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS "bubblewrap, openssh-client")
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS gavel-desktop)

set(CPACK_DEBIAN_DESKTOP_PACKAGE_NAME gavel-desktop)
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION
    "Gavel checks each finding from an AI reviewer or an analyser against the code,
merges duplicates, and puts what is in dispute before a person.

This is the window: findings in the diff, the matrix, disputes and patches.")
# Debian 12 has the SVG plugins in the library's own package.
set(CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS
    "gavel (= ${PROJECT_VERSION}), qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5), fonts-dejavu-core")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_RECOMMENDS
    "fonts-inter, fonts-jetbrains-mono, qt6-translations-l10n, qt6-wayland, xdg-utils")

include(CPack)
