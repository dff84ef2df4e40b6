// The first line is the game, the kind of place and a number. A record follows, or a draft.
#include "shell/session/place.h"

#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/session/actions.h"
#include "shell/session/play.h"

// Before a game begins there is no record, only the state of its questions, which no other release
// can read.
static const char playing[] = "play", watching[] = "replay", asking[] = "draft-" ZEDCADE_VERSION;

void place_keep(Session *session)
{
    const Stage *stage = &session->stage;
    if (!session->host->keep_place)
        return;
    char text[FIELDS_WORD_SIZE + sizeof stage->state.own * sizeof "255"];
    Buffer head = buffer_over(text, sizeof text);
    Block place = {.services = session->archive->files.services};
    const bool is_replay = session->scene == SCENE_REPLAY,
               has_record = is_replay || stage->question.in_game;
    if (session->scene != SCENE_LAUNCHER)
        say(&head, "%s %s %d\n", stage->type->name,
            is_replay    ? watching
            : has_record ? playing
                         : asking,
            is_replay ? session->replay.step : 0);
    for (size_t i = 0; head.length > 0 && !has_record && i < sizeof stage->state.own; i++)
        say(&head, "%d ", stage->state.own[i]);
    block_add_text(&place, text);
    if (has_record)
        block_add_text(&place, archive_text_of(session->archive, session_record(session)).text);
    session->host->keep_place(session->host->context, place.failed ? "" : place.bytes);
    block_free(&place);
}

static void return_to_draft(Session *session, const GameType *type, Fields *fields)
{
    GameState state = {0};
    uint32_t byte;
    decoder_take(fields->text);
    for (size_t i = 0; i < sizeof state.own && fields_number(fields, "a byte", 0, UINT8_MAX, &byte);
         i++)
        state.own[i] = (uint8_t)byte;
    if (fields->failed)
        return;
    session->stage.type = type;
    play_new_game(session);
    session->stage.state = state;
}

static bool read_record(Session *session, const char *text, size_t length)
{
    Record *record = &session->incoming;
    ReadError unused;
    if (!record_read(record, session->archive->registry, text, length, 1,
                     archive_workspace(session->archive), &unused))
        return false;
    if (!record->facts.id)
        archive_recognise(session->archive, record);
    record->fingerprint = hash_bytes(0, text, length);
    return true;
}

void place_return(Session *session, const char *text, size_t length)
{
    Decoder decoder;
    ReadError unused;
    Fields fields = {.text = &decoder, .error = &unused};
    uint32_t step;
    decoder_open_bytes(&decoder, text, length);
    const GameType *type =
        fields_next_word(&fields) ? registry_find(session->archive->registry, fields.word) : NULL;
    fields_next_word(&fields);
    const bool is_draft = fields_word_is(&fields, asking),
               is_replay = fields_word_is(&fields, watching);
    if (!type || !fields_number(&fields, "the step", 0, RECORD_MAX_TURNS, &step) ||
        decoder.taken >= length)
        return;
    if (is_draft) {
        return_to_draft(session, type, &fields);
    } else if (read_record(session, text + decoder.taken + 1, length - decoder.taken - 1)) {
        action_carry_out(session, is_replay ? ACTION_WATCH : ACTION_LOAD);
        session->replay.paused = true;
        if (is_replay)
            replay_seek(&session->replay, &session->stage, (int32_t)step);
    }
}
