#include "shell/session/typing.h"

#include "notation/ascii.h"
#include "notation/fold.h"
#include "notation/utf8.h"
#include "shell/draw/phrase.h"
#include "shell/session/file_pages.h"
#include "shell/session/imports.h"
#include "shell/session/pages.h"
#include "shell/session/start_page.h"

// A paste no longer than a name or a move is typed, and not opened.
enum { LONGEST_TYPED_PASTE = 16 };

typedef enum { FIELD_NONE, FIELD_OF_PAGE, FIELD_OF_FORM, FIELD_OF_FLOW } FieldKind;

typedef struct {
    FieldKind kind;
    int index; // of a name
    const char *text;
} Field;

// `action` is that of the choice that is meant, if there is any.
static Field field_at(const Session *session, Action action)
{
    const Stage *stage = &session->stage;
    const int index = start_page_text_of(session, action);
    if (pages_top(session)->field)
        return (Field){FIELD_OF_PAGE,
                       .text = session->menus.states[menus_top(&session->menus)].field};
    if (index >= 0)
        return (Field){FIELD_OF_FORM, index, session->draft.options.texts[index]};
    if (session->menus.depth == 0 && stage->question.name)
        return (Field){FIELD_OF_FLOW, stage->question.name_index, typing_name(stage)};
    return (Field){FIELD_NONE, .text = ""};
}

static Field field_in_focus(const Session *session)
{
    return field_at(session, session->menus.focus[session->menus.depth]);
}

// After a reload, only the flow has the name.
const char *typing_name(const Stage *stage)
{
    const char *whole = stage->names[stage->question.name_index];
    return whole[0] ? whole : stage->question.name;
}

// The flow is made to take back what it has, and to take the nearest ASCII to the new name.
static void retype_name(Session *session, int index, const char *text)
{
    char nearest[FLOW_NAME_LENGTH + 1];
    Buffer out = buffer_over(nearest, sizeof nearest);
    PHRASE(session->stage.names[index], "%s", text);
    fold_to_ascii(session->stage.names[index], "", &out);
    for (int i = 0; i < FLOW_NAME_LENGTH; i++)
        controls_queue(&session->controls, KEY_BACKSPACE);
    for (const char *key = nearest; *key; key++)
        controls_queue(&session->controls, (uint8_t)*key);
}

// Adds to the first `kept` bytes of the field. A list that it narrows starts afresh.
static void edit_field(Session *session, Field field, size_t kept, const char *text, size_t length)
{
    char edited[FIELD_SIZE];
    Buffer out = buffer_over(edited, sizeof edited);
    Decoder typed;
    buffer_add_bytes(&out, field.text, kept);
    decoder_open_bytes(&typed, text, length);
    for (int32_t c; !decoder_ends_line(c = decoder_take(&typed)) && !out.overflowed;)
        if (out.length > 0 || !ascii_is_space(c))
            buffer_add_character(&out, c);

    if (field.kind == FIELD_OF_FORM) {
        start_page_set_text(session, field.index, edited);
    } else if (field.kind == FIELD_OF_FLOW) {
        retype_name(session, field.index, edited);
    } else if (field.kind == FIELD_OF_PAGE) {
        PageState *state = &session->menus.states[menus_top(&session->menus)];
        __builtin_memcpy(state->field, edited, out.length + 1);
        state->first = 0;
        if (pages_top(session)->edited)
            pages_top(session)->edited(session, state->field);
        session->menus.focus[session->menus.depth] = ACTION_NONE;
    }
}

bool typing_take_key(Session *session, const Input *key)
{
    const Field field = field_in_focus(session);
    const size_t length = ascii_length(field.text);
    // Fire may still be down when a name is asked for.
    const bool takes_space =
        length > 0 || field.kind == FIELD_OF_FLOW || pages_top(session)->edited;
    const bool is_letter =
        key->code <= '~' && (key->code > ' ' || (key->code == ' ' && takes_space));
    if (field.kind == FIELD_NONE)
        return false;
    if (key->code == KEY_BACKSPACE)
        edit_field(session, field, utf8_without_last(field.text), "", 0);
    else if (key->length > 0)
        edit_field(session, field, length, key->text, key->length);
    else if (is_letter)
        edit_field(session, field, length, &(char){(char)key->code}, 1);
    return key->code == KEY_BACKSPACE || key->length > 0 || is_letter;
}

void typing_take_field(Session *session, const Input *input)
{
    edit_field(session, field_at(session, input->code), 0, input->text, input->length);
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
    const Field field = field_in_focus(session);
    const bool is_line = is_one_line(text, length) && !link_find(text, length).mark;
    const bool is_typing = (session->scene == SCENE_PLAY || session->scene == SCENE_STUDY) &&
                           session->menus.depth == 0 && !session->stage.question.steering &&
                           !(session->stage.question.editing && session_is_today(session));
    if (length == 0) {
        messages_say(&session->messages, "There is no text to paste.");
    } else if (is_line && field.kind != FIELD_NONE && menus_top(&session->menus) != PAGE_PASTE) {
        edit_field(session, field, ascii_length(field.text), text, length);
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
