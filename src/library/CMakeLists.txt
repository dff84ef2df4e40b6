# libsargon, shared and static. Both show only the functions of sargon.h.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(parts system analysis notation improved exact board chess_history)

# The library's code as it is, for the tests.
add_library(sargon_interface OBJECT sargon.c)
target_link_libraries(sargon_interface PUBLIC ${parts})

add_library(sargon_shared SHARED sargon.c)
target_compile_definitions(sargon_shared PRIVATE SARGON_BUILDING)
target_link_libraries(sargon_shared PRIVATE ${parts})
set_target_properties(sargon_shared PROPERTIES EXPORT_NAME sargon VERSION ${PROJECT_VERSION}
                                               SOVERSION ${PROJECT_VERSION_MAJOR})

# An archive of the parts would let their inner names clash with a user's own. So they are first
# linked into one object, in which all other names are made local.
set(whole ${CMAKE_CURRENT_BINARY_DIR}/libsargon${CMAKE_C_OUTPUT_EXTENSION})
list(TRANSFORM parts REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
set(link_whole ${CMAKE_LINKER} -r -o ${whole} $<TARGET_OBJECTS:sargon_interface> ${archives})
if(APPLE)
  list(APPEND link_whole -exported_symbol _sargon_*)
else()
  list(APPEND link_whole COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=sargon_* ${whole})
endif()
add_custom_command(OUTPUT ${whole} COMMAND ${link_whole} VERBATIM
                   DEPENDS sargon_interface $<TARGET_OBJECTS:sargon_interface> ${parts})
add_library(sargon_static STATIC ${whole})
target_link_libraries(sargon_static INTERFACE Threads::Threads)
set_target_properties(sargon_static PROPERTIES LINKER_LANGUAGE C)

set_target_properties(sargon_shared sargon_static PROPERTIES OUTPUT_NAME sargon)
add_custom_target(libsargon DEPENDS sargon_shared sargon_static)

# The installed files find each other by relative paths, so the tree can be moved.
file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH include_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(sargon.pc.in sargon.pc @ONLY)
write_basic_package_version_file(SargonConfigVersion.cmake COMPATIBILITY SameMajorVersion)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Sargon)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(TARGETS sargon_shared sargon_static EXPORT SargonTargets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT SargonTargets NAMESPACE Sargon:: DESTINATION ${package_folder})
install(FILES SargonConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/SargonConfigVersion.cmake
        DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/sargon.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES sargon.h TYPE INCLUDE)
install(DIRECTORY example TYPE DOC)
