zedcade_library(exact board)

# The PEXT kernel's tables are worked out by a program, which a cross build could not run.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$" AND NOT CMAKE_CROSSCOMPILING)
  add_executable(slides_tool ${PROJECT_SOURCE_DIR}/tools/slides.c)
  target_link_libraries(slides_tool PRIVATE board)
  file(MAKE_DIRECTORY ${ZEDCADE_GENERATED})
  add_custom_command(OUTPUT ${ZEDCADE_GENERATED}/slides.h DEPENDS slides_tool VERBATIM
                     COMMAND slides_tool ${ZEDCADE_GENERATED}/slides.h)
  target_sources(exact PRIVATE ${ZEDCADE_GENERATED}/slides.h)
  target_compile_definitions(exact PRIVATE HAVE_SLIDES)
endif()
