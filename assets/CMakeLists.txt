# Every NAME.art below this folder becomes the header "art/NAME.h"; tools/art/sheet.h gives the
# format. The target `art` makes them all.
add_executable(art_tool ../tools/art/main.c ../tools/art/sheet.c)

# zedcade_art(FILE SUFFIX): makes NAME.h, or with the suffix scr a Spectrum's raw screen.
function(zedcade_art file suffix)
  get_filename_component(name ${file} NAME_WE)
  set(output ${ZEDCADE_GENERATED}/art/${name}.${suffix})
  add_custom_command(OUTPUT ${output} COMMAND art_tool ${file} ${output} DEPENDS art_tool ${file}
                     VERBATIM)
  set(art_outputs ${art_outputs} ${output} PARENT_SCOPE)
endfunction()

file(MAKE_DIRECTORY ${ZEDCADE_GENERATED}/art)
file(GLOB_RECURSE sheets CONFIGURE_DEPENDS *.art)
foreach(sheet IN LISTS sheets)
  zedcade_art(${sheet} h)
endforeach()
zedcade_art(${CMAKE_CURRENT_SOURCE_DIR}/loading.art scr)
add_custom_target(art DEPENDS ${art_outputs})
