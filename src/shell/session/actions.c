#include "shell/session/actions.h"

#include "shell/draw/phrase.h"
#include "shell/session/keys.h"

#define ID_OF(action)       ((action)&0xFF)
#define ARGUMENT_OF(action) ((action) >> 8)

#define EACH_ENTRY(entry, session)                                                                 \
    for (const ActionEntry *(entry) = (session)->actions.entries;                                  \
         (entry) < (session)->actions.entries + (session)->actions.count; (entry)++)

void actions_add(ActionTable *table, const ActionRow *rows, const GameType *owner)
{
    for (const ActionRow *row = rows; row && (row->perform || row->perform_with || row->setting);
         row++) {
        const Action action = row->id ? row->id : (Action)(ACTION_UNNAMED + table->count);
        table->entries[table->count++] = (ActionEntry){row, owner, action};
    }
}

static unsigned conditions(const Session *session)
{
    static const unsigned scenes[] = {
        [SCENE_LAUNCHER] = IN_LAUNCHER, [SCENE_PLAY] = IN_PLAY, [SCENE_REPLAY] = IN_REPLAY};
    const Host *host = session->host;
    const Stage *stage = &session->stage;
    return scenes[session->scene] | (session->menus.depth > 0 ? IN_PAGE : 0) |
           (stage->question.in_game ? IN_GAME : 0) |
           (stage->type->rules->real_time ? 0 : BOARD_GAME) |
           (stage->question.wants_move ? WANTS_MOVE : 0) |
           (stage->question.thinking || stage->hint.searching ? THINKING : 0) |
           (session_features(session) & HOST_CAN_QUIT ? CAN_QUIT : 0) |
           (host->copy ? CAN_COPY : 0) | (host->save_file ? CAN_SAVE_FILES : 0) |
           (host->screenshot ? CAN_SCREENSHOT : 0) | (host->tone ? CAN_SOUND : 0) |
           (host->toggle_fullscreen ? CAN_FILL_SCREEN : 0) |
           (host->choose_file || host->browse ? CAN_OPEN_FILES : 0);
}

static bool applies(const Session *session, const ActionEntry *entry)
{
    const ActionRow *row = entry->row;
    const bool has_place =
        !entry->owner || row->setting ||
        (entry->owner == session->stage.type && session->scene != SCENE_LAUNCHER);
    return has_place && (conditions(session) & row->needs) == row->needs &&
           (!row->applies || row->applies(session));
}

static const char *obstacle(const Session *session, const ActionRow *row)
{
    return row->obstacle ? row->obstacle(session) : NULL;
}

static void offer(const Session *session, const ActionEntry *entry, Choice *choice)
{
    const ActionRow *row = entry->row;
    *choice = (Choice){.action = entry->action, .disabled = obstacle(session, row) != NULL};
    PHRASE(choice->label, "%s", row->label);
    Buffer key = buffer_over(choice->key, sizeof choice->key);
    if (row->keys[0] && key_is_passed_on(row->keys[0], session_features(session)))
        key_name(row->keys[0], &key);
    Buffer value = buffer_over(choice->value, sizeof choice->value);
    if (row->setting)
        buffer_add(&value,
                   *settings_value(&session->archive->settings, row->setting) != row->inverted
                       ? "on"
                       : "off");
    else if (row->tell_value)
        row->tell_value(session, &value);
}

void actions_offer(const Session *session, ActionList list, Choices *choices)
{
    uint8_t ranks[MAX_CHOICES] = {0};
    EACH_ENTRY(entry, session)
    {
        const uint8_t rank = entry->row->ranks[list];
        if (rank == 0 || choices->count == MAX_CHOICES || !applies(session, entry))
            continue;
        int place = choices->count++;
        for (; place > 0 && ranks[place - 1] > rank; place--) {
            ranks[place] = ranks[place - 1];
            choices->items[place] = choices->items[place - 1];
        }
        ranks[place] = rank;
        offer(session, entry, &choices->items[place]);
    }
}

Action action_of_key(const Session *session, uint16_t key, bool plain)
{
    EACH_ENTRY(entry, session)
    {
        const ActionRow *row = entry->row;
        const bool bound = plain
                               ? key == row->plain_keys[0] || key == row->plain_keys[1]
                               : key == row->keys[0] || key == row->keys[1] || key == row->keys[2];
        if (bound && key != 0 && applies(session, entry))
            return entry->action;
    }
    return ACTION_NONE;
}

static void flip_switch(Session *session, const ActionEntry *entry)
{
    uint16_t *value = settings_value(&session->archive->settings, entry->row->setting);
    *value = !*value;
    archive_save_settings(session->archive);
    if (entry->owner == session->stage.type)
        session_redraw(session);
    if (entry->row->said[*value])
        messages_say(&session->messages, entry->row->said[*value]);
}

static void carry_out(Session *session, const ActionEntry *entry, int argument)
{
    const ActionRow *row = entry->row;
    if (row->leaves_screen)
        session_clear_screen(session, row->keeps_cursor);
    if (row->closes_pages && !session->stage.question.timed)
        session->menus.depth = 0;
    if (row->setting)
        flip_switch(session, entry);
    if (row->perform)
        row->perform(session);
    if (row->perform_with)
        row->perform_with(session, row->id ? argument : row->argument);
}

void action_perform(Session *session, Action action)
{
    EACH_ENTRY(entry, session)
    {
        if (entry->action != ID_OF(action) || !applies(session, entry))
            continue;
        if (obstacle(session, entry->row))
            messages_say(&session->messages, obstacle(session, entry->row));
        else if (entry->row->leaves_screen)
            session_defer(session, action);
        else
            carry_out(session, entry, ARGUMENT_OF(action));
        return;
    }
}

void action_carry_out(Session *session, Action action)
{
    EACH_ENTRY(entry, session)
    if (entry->action == ID_OF(action))
        carry_out(session, entry, ARGUMENT_OF(action));
}
