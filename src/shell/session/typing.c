#include "shell/session/typing.h"

#include "notation/ascii.h"
#include "shell/session/file_pages.h"
#include "shell/session/imports.h"
#include "shell/session/pages.h"

// A paste no longer than a name or a move is typed, and not opened.
enum { LONGEST_TYPED_PASTE = 16 };

// Adds to the first `kept` bytes of the field on top. The list that it narrows starts afresh.
static void edit_field(Session *session, size_t kept, const char *text, size_t length)
{
    PageState *state = &session->menus.states[menus_top(&session->menus)];
    Buffer field = buffer_over(state->field + kept, sizeof state->field - kept);
    Decoder typed;
    decoder_open_bytes(&typed, text, length);
    for (int32_t c; !decoder_ends_line(c = decoder_take(&typed)) && !field.overflowed;)
        buffer_add_character(&field, c);
    state->first = 0;
    session->menus.focus[session->menus.depth] = ACTION_NONE;
}

static const char *field_on_top(const Session *session)
{
    return pages_top(session)->field ? session->menus.states[menus_top(&session->menus)].field
                                     : NULL;
}

bool typing_take_key(Session *session, uint16_t key)
{
    const char *field = field_on_top(session);
    size_t length = field ? ascii_length(field) : 0;
    if (field && key == KEY_BACKSPACE) {
        while (length > 0 && (field[--length] & 0xC0) == 0x80)
            continue;
        edit_field(session, length, "", 0);
        return true;
    }
    const bool types = field && key <= '~' && (key > ' ' || (key == ' ' && length > 0));
    if (types)
        edit_field(session, length, &(char){(char)key}, 1);
    return types;
}

void typing_take_field(Session *session, const char *text, size_t length)
{
    if (field_on_top(session))
        edit_field(session, 0, text, length);
}

static bool is_one_line(const char *text, size_t length)
{
    while (length > 0 && ascii_is_space(text[length - 1]))
        length--;
    for (size_t i = 0; i < length; i++)
        if (text[i] == '\n' || text[i] == '\r')
            return false;
    return length < FIELD_SIZE - 1;
}

// A file that is dropped on a terminal comes as its path.
void typing_take_paste(Session *session, const char *text, size_t length)
{
    const bool is_line = is_one_line(text, length);
    const bool is_typing = session->scene == SCENE_PLAY && session->menus.depth == 0 &&
                           !session->stage.question.steering;
    if (length == 0) {
        messages_say(&session->messages, "There is no text to paste.");
    } else if (is_line && field_on_top(session) && menus_top(&session->menus) != PAGE_PASTE) {
        edit_field(session, ascii_length(field_on_top(session)), text, length);
    } else if (is_line && session->host->browse && ascii_is_among(text[0], "/~'\"")) {
        char path[FIELD_SIZE];
        Buffer copy = buffer_over(path, sizeof path);
        while (ascii_is_space(text[length - 1]))
            length--;
        buffer_add_bytes(&copy, text, length);
        file_pages_go_to(session, path);
    } else if (is_line && is_typing && length <= LONGEST_TYPED_PASTE) {
        for (size_t i = 0; i < length; i++)
            if (text[i] == '\n' || text[i] == '\r' || (text[i] >= ' ' && text[i] <= '~'))
                controls_queue(&session->controls, text[i] < ' ' ? KEY_ENTER : (Event)text[i]);
    } else {
        imports_open(session, text, length);
    }
}
