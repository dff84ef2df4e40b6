set(CURSES_NEED_NCURSES TRUE)
if(NOT APPLE) # whose one ncurses is the wide one
  set(CURSES_NEED_WIDE TRUE)
endif()
find_package(Curses REQUIRED)
list(REMOVE_ITEM CURSES_LIBRARIES "${CURSES_FORM_LIBRARY}")

zedcade_library(terminal_host session snapshot machine notation ${CURSES_LIBRARIES})
target_include_directories(terminal_host PRIVATE ${CURSES_INCLUDE_DIRS})
target_compile_definitions(terminal_host PRIVATE NCURSES_WIDECHAR=1)
