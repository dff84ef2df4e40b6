# The three Debian packages, and what each says of itself. debian.cmake shares the files out.

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL Unspecified library runtime)
set(CPACK_SET_DESTDIR ON) # so that the desktop entry is told the true prefix
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SOURCE zedcade)
unset(CPACK_PACKAGE_DESCRIPTION_SUMMARY) # or it would head all three descriptions

set(runtime libsargon${CPACK_PACKAGE_VERSION_MAJOR})

set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_NAME zedcade)
set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_SECTION games)
set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_RECOMMENDS libsargon-dev)
set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_SUGGESTS "xboard, polyglot")
set(CPACK_DEBIAN_UNSPECIFIED_DESCRIPTION [[
four games of the Z80 years
SARGON chess of 1978, tic-tac-toe, 3D noughts and crosses, and Invaders, to
play in a window, a terminal or a browser, or on the 8-bit machines.

SARGON also comes as a UCI engine for chess interfaces.]])

set(about_library [[
SARGON, the chess program of 1978, move for move or behind a modern search,
and the rules of chess, for programs in C and C++.]])

set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME ${runtime})
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_RUNTIME_DESCRIPTION
    "SARGON chess engine - shared library\n${about_library}")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libsargon-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "${runtime} (= ${CPACK_PACKAGE_VERSION})")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "SARGON chess engine - development files
${about_library}

This package has the header, the static library and an example.")

# Until 1.1 the library's files were zedcade's. Its programs never needed them, so nothing Breaks,
# and dpkg can take the packages in any order.
set(CPACK_DEBIAN_RUNTIME_PACKAGE_REPLACES "zedcade (<< 1.1)")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_REPLACES "zedcade (<< 1.1)")
