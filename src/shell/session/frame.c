// Word wrap, the same for every host.
#include "shell/session/frame.h"

uint8_t frame_wrap(const char *text, uint8_t columns, const char **rest)
{
    uint8_t length = 0;
    uint8_t last_space = 0;
    for (uint8_t column = 0; text[length] != '\0' && text[length] != '\n'; length++) {
        if (text[length] == ' ')
            last_space = length;
        if (column >= columns && length > 0) {
            length = last_space > 0 ? last_space : length;
            break;
        }
        column = text[length] == '\t' && column < PANEL_TAB ? PANEL_TAB : (uint8_t)(column + 1);
    }
    *rest = text + length + (text[length] == ' ' || text[length] == '\n');
    return length;
}
