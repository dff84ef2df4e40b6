# What `make install` installs, beside the rules of libsargon in src/library. Every destination is
# relative, so the prefix can be chosen when installing. The target `installable` builds it all.

include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
add_custom_target(installable ALL)
add_dependencies(installable libsargon)

# Has a program write FILE with `--generate KIND`, and installs that in FOLDER.
function(install_generated program kind folder file)
  set(output ${PROJECT_BINARY_DIR}/manuals/${file})
  add_custom_command(OUTPUT ${output} COMMAND ${program} --generate ${kind} > ${output}
                     DEPENDS ${program} VERBATIM)
  add_custom_target(${program}_${kind} DEPENDS ${output})
  add_dependencies(installable ${program}_${kind})
  install(FILES ${output} DESTINATION ${folder})
endfunction()

function(install_program name)
  install(TARGETS ${name})
  add_dependencies(installable ${name})
  if(NOT CMAKE_CROSSCOMPILING)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manuals)
    install_generated(${name} man ${CMAKE_INSTALL_MANDIR}/man6 ${name}.6)
    install_generated(${name} bash ${data}/bash-completion/completions ${name})
    install_generated(${name} zsh ${data}/zsh/site-functions _${name})
    install_generated(${name} fish ${data}/fish/vendor_completions.d ${name}.fish)
  endif()
endfunction()

install_program(sargon)
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(ZEDCADE_GAMES)
  install_program(zedcade)

  # Without SDL2 and Pango there is no window to open, so the desktop is asked for a terminal.
  set(desktop_host window)
  set(desktop_terminal false)
  if(NOT ZEDCADE_HAS_WINDOW)
    set(desktop_host terminal)
    set(desktop_terminal true)
  endif()
  configure_file(packaging/zedcade.desktop.in zedcade.desktop @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/zedcade.desktop DESTINATION ${data}/applications)
  install(CODE "include([[${PROJECT_SOURCE_DIR}/cmake/DesktopEntry.cmake]])
    complete_desktop_entry([[${PROJECT_BINARY_DIR}/zedcade.desktop]]
      [[${data}/applications/zedcade.desktop]] [[${CMAKE_INSTALL_BINDIR}/zedcade]])")
  install(FILES packaging/zedcade.svg DESTINATION ${data}/icons/hicolor/scalable/apps)

  # Not share/zedcade: under the prefix ~/.local, that is where a player's own files belong.
  set(extras ${data}/games/zedcade)
  install(FILES ${PROJECT_BINARY_DIR}/web/zedcade.html DESTINATION ${extras} OPTIONAL)
  install(CODE "file(GLOB images \"${ZEDCADE_Z80_IMAGES}/*\")
    list(FILTER images INCLUDE REGEX \"[.](tap|sna|cmd|cas|com)$\")
    if(images)
      file(INSTALL \${images} DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${extras}/z80\")
    endif()")
endif()
