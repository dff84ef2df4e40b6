#include "shell/session/start_page.h"

#include "shell/draw/phrase.h"
#include "shell/session/play.h"
#include "shell/session/today_view.h"

enum { WORD_SHIFT = 16 }; // in an argument: see ACTION_TO_WORD()

static bool is_taken_over(const Record *draft)
{
    return draft->facts.score == SCORE_NONE;
}

bool start_page_is_on_top(const Session *session)
{
    return menus_top(&session->menus) == PAGE_START;
}

bool start_page_takes_over(const Session *session)
{
    return start_page_is_on_top(session) && is_taken_over(&session->draft);
}

static const OptionRow *option_of(const Record *draft, const FormRow *row)
{
    return &draft->type->options[row->option];
}

// NULL unless there is such a row, and it has a place in this dialog.
static const FormRow *row_at(const Session *session, int index)
{
    const Record *draft = &session->draft;
    if (!start_page_is_on_top(session) || !draft->type->screens->today)
        return NULL;
    const FormRow *row = draft->type->screens->today->form;
    for (; row->label && index > 0; index--)
        row++;
    if (!row->label || (row->applies && !row->applies(&draft->options)))
        return NULL;
    return is_taken_over(draft) && (option_of(draft, row)->fixed ||
                                    option_of(draft, row)->deals_sides || row->least || row->step)
               ? NULL
               : row;
}

static int value_of_word(const Record *draft, const FormRow *row, int word)
{
    return row->choose ? word
                       : (row->least ? row->least : option_of(draft, row)->least) +
                             word * (row->step ? row->step : 1);
}

// The last word whose value is no more than this, or else the first.
static int word_of_value(const Record *draft, const FormRow *row, int value)
{
    int word = 0;
    while (value_of_word(draft, row, word + 1) <= value)
        word++;
    return word;
}

static void name_word(const Record *draft, const FormRow *row, int word, Buffer *out)
{
    const int value = value_of_word(draft, row, word);
    if (row->words)
        buffer_add(out, row->words[value]);
    else if (row->name)
        row->name(&draft->options, value, out);
    else
        buffer_add_number(out, value);
}

static Choice choice_for(const Record *draft, const FormRow *row, int index)
{
    const OptionRow *option = option_of(draft, row);
    Choice choice = {.action = ACTION_WITH(ACTION_FORM, index), .editable = option->text > 0};
    Buffer value = buffer_over(choice.value, sizeof choice.value);
    PHRASE(choice.label, "%s", row->label);
    if (choice.editable) {
        PHRASE(choice.value, "%s", draft->options.texts[option->text - 1]);
    } else {
        choice.word_count =
            row->choose ? row->count : (uint8_t)(word_of_value(draft, row, option->most) + 1);
        choice.word =
            (uint8_t)(row->choose ? row->value_in(&draft->options)
                                  : word_of_value(draft, row, draft->options.values[row->option]));
        name_word(draft, row, choice.word, &value);
    }
    return choice;
}

static void fill(const Session *session, Panel *panel)
{
    size_t used = 0;
    for (int index = 0; index < MAX_OPTION_ROWS; index++) {
        const FormRow *row = row_at(session, index);
        if (!row)
            continue;
        Choice *choice = &panel->choices.items[panel->choices.count++];
        *choice = choice_for(&session->draft, row, index);
        choice->first_word = (uint16_t)used;
        for (int word = 0; word < choice->word_count; word++) {
            Buffer out = buffer_over(panel->words + used, sizeof panel->words - used);
            name_word(&session->draft, row, word, &out);
            used += out.length + 1;
        }
    }
}

static void write_lesson(const Session *session, Buffer *out)
{
    const TodayView *view = session->draft.type->screens->today;
    if (is_taken_over(&session->draft))
        say(out, "You go on from this move. Such a game does not count in your scores.");
    else if (session->draft.set_up)
        say(out, "A game from your own position does not count in your scores.");
    else if (view && view->introduce)
        view->introduce(&session->stage, &session->draft, out);
    if (view && out->length == 0)
        stage_write_help(&session->stage, view->lesson, out);
}

const PageRow start_page = {.write = write_lesson, .actions = LIST_START, .fill = fill};

// A flag can give a value that the dialog does not offer.
static void show_options_truly(Session *session)
{
    Options *options = &session->draft.options;
    for (int index = 0; index < MAX_OPTION_ROWS; index++) {
        const FormRow *row = row_at(session, index);
        if (row && row->choose)
            row->choose(&session->stage, options, row->value_in(options));
    }
}

void start_page_open(Session *session)
{
    session->menus.depth = 0;
    menus_open(&session->menus, PAGE_START);
    session->menus.focus[session->menus.depth] = ACTION_START;
    show_options_truly(session);
}

// Only what the dialog shows can be carried into it from a game by text.
void start_page_open_new(Session *session)
{
    const Stage *stage = &session->stage;
    Record *draft = &session->draft;
    record_start(draft, stage->type, NULL, 0);
    if (stage->question.editing)
        stage->type->rules->start_record(&stage->state, draft);
    draft->options = *stage_last_options(stage);
    for (const FormRow *row = stage->type->screens->today->form; row->label; row++) {
        uint16_t *value = &draft->options.values[row->option];
        if (*value < row->least)
            *value = option_of(draft, row)->usual;
    }
    if (stage->type->screens->today->suggest)
        stage->type->screens->today->suggest(stage, &draft->options);
    start_page_open(session);
}

static void remember(Session *session)
{
    Options options = session->draft.options;
    for (int i = 0; i < MAX_OPTION_TEXTS; i++)
        option_set_text(&options, i, options.texts[i]);
    if (!is_taken_over(&session->draft))
        play_remember(session, &options);
}

void start_page_change(Session *session, int row_and_word)
{
    const int index = row_and_word % (1 << WORD_SHIFT), named = (row_and_word >> WORD_SHIFT) - 1;
    const FormRow *row = row_at(session, index);
    Record *draft = &session->draft;
    if (!row)
        return;
    Choice choice = choice_for(draft, row, index);
    session->menus.focus[session->menus.depth] = choice.action;
    if (choice.editable)
        return;
    const int word = (named >= 0 ? named : choice.word + 1) % choice.word_count;
    if (row->choose)
        row->choose(&session->stage, &draft->options, word);
    else
        draft->options.values[row->option] = (uint16_t)value_of_word(draft, row, word);
    choice = choice_for(draft, row, index);
    messages_announce_choice(&session->messages, &choice);
    remember(session);
}

int start_page_text_of(const Session *session, Action action)
{
    const FormRow *row =
        ACTION_ID(action) == ACTION_FORM ? row_at(session, ACTION_ARGUMENT(action)) : NULL;
    return row ? option_of(&session->draft, row)->text - 1 : -1;
}

// A blank at its end stays for now, since another word may follow.
void start_page_set_text(Session *session, int index, const char *text)
{
    PHRASE(session->draft.options.texts[index], "%s", text);
    remember(session);
}

void start_page_begin(Session *session)
{
    Record *record = &session->incoming;
    remember(session);
    record_copy(record, &session->draft);
    for (int i = 0; i < MAX_OPTION_TEXTS; i++)
        option_set_text(&record->options, i, record->options.texts[i]);
    if (!is_taken_over(record))
        record->seed = play_entropy(session);
    else if (record->type->rules->give_move_to)
        record->type->rules->give_move_to(record, TURN_PLAYER);
    play_take_up(session);
}

static const OptionRow *wanted_file(const Session *session)
{
    const TodayView *view =
        menus_is_open(&session->menus, PAGE_START) ? session->draft.type->screens->today : NULL;
    return view && view->wanted_file ? view->wanted_file(&session->draft.options) : NULL;
}

bool start_page_wants_file(const Session *session)
{
    return wanted_file(session);
}

bool start_page_take_file(Session *session, const char *bytes, size_t size)
{
    ReadError error;
    char words[NOTICE_SIZE];
    if (!wanted_file(session))
        return false;
    if (size <= RECORD_FILE_LIMIT &&
        wanted_file(session)->read_file(&session->draft.options, bytes, size, &error)) {
        start_page_open(session);
        remember(session);
        messages_say(&session->messages, "The file is read.");
    } else {
        PHRASE(words, "That cannot be used: %s.",
               size > RECORD_FILE_LIMIT ? "it is far too long" : error.message);
        session_show_notice(session, words);
    }
    return true;
}
