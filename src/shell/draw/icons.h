// Small signs, as strokes on a square of ICON_SIDE.
#ifndef SHELL_DRAW_ICONS_H
#define SHELL_DRAW_ICONS_H

#define ICON_SIDE 24

#define ICON_BACK    "M15 5L8 12L15 19"
#define ICON_FORWARD "M9 5L16 12L9 19"
#define ICON_START   "M17 5L10 12L17 19M6 5V19"
#define ICON_END     "M7 5L14 12L7 19M18 5V19"
#define ICON_CLOSE   "M6 6L18 18M18 6L6 18"
#define ICON_MENU    "M4 6H20M4 12H20M4 18H20"
#define ICON_PLUS    "M12 5V19M5 12H19"
#define ICON_MINUS   "M5 12H19"
#define ICON_PLAY    "M7 4.5L19 12L7 19.5Z"
#define ICON_PAUSE   "M8 5V19M16 5V19"
#define ICON_UNDO    "M8 4L3.5 8.5L8 13M4 8.5H14.5A5.5 5.5 0 0 1 14.5 19.5H9"
#define ICON_REDO    "M16 4L20.5 8.5L16 13M20 8.5H9.5A5.5 5.5 0 0 0 9.5 19.5H15"
#define ICON_HINT    "M9 17V14.5A6.3 6.3 0 1 1 15 14.5V17ZM10 21H14"
#define ICON_FLIP    "M8 20V4M4 8L8 4L12 8M16 4V20M12 16L16 20L20 16"
#define ICON_HURRY   "M13 3L5 13.5H11.5L11 21L19 10.5H12.5Z"
#define ICON_FLAG    "M5 21V4C10 1.5 14 7 19 4.5V14C14 16.5 10 11 5 13.5"
#define ICON_SOUND                                                                                 \
    "M3 9.5H6.5L11 5.5V18.5L6.5 14.5H3ZM15 9A4.2 4.2 0 0 1 15 15M18 6A8.5 8.5 0 0 1 18 18"
#define ICON_EYE                                                                                   \
    "M2 12C7 3.5 17 3.5 22 12C17 20.5 7 20.5 2 12ZM9.2 12A2.8 2.8 0 1 1 14.8 12A2.8 2.8 0 1 1 "    \
    "9.2 12"
#define ICON_TIMER                                                                                 \
    "M4.5 13.5A7.5 7.5 0 1 1 19.5 13.5A7.5 7.5 0 1 1 4.5 13.5M12 9.5V13.5L14.5 15M9.5 2.5H14.5"
#define ICON_BIN   "M4 7H20M9 7V4H15V7M6 7L7 20H17L18 7"
#define ICON_RESET "M4.5 4V9.5H10M4.7 9.5A7.8 7.8 0 1 1 4.6 14.5"
#define ICON_NOTE  "M4 4H20V16H11L7 20V16H4ZM8 8.5H16M8 12H13"
#define ICON_PEN   "M4 20L5 15.5L16.5 4L20 7.5L8.5 19Z"
#define ICON_COPY  "M9 9H20V20H9ZM15 5.5V4H4V15H5.5"
#define ICON_TICK  "M4.5 12.5L9.5 17.5L19.5 6.5"
#define ICON_HELP  "M8 8.5A4 4 0 1 1 14 12C12.5 13 12 13.5 12 15M12 19.4V19.5"

#endif
