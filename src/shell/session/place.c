// The first line is the game, the kind of place, a number and the look.
// A record follows, or a draft.
#include "shell/session/place.h"

#include "notation/say.h"
#include "shell/session/actions.h"
#include "shell/session/play.h"
#include "shell/session/study.h"
#include "shell/session/today_view.h"

// The number is the moves played, the step of a replay, the line and step of a study, or how the
// game counted before it was resigned. Before a game begins there is no record, only the state of
// its questions, which no other release can read.
typedef enum { PLAYING, WATCHING, RESIGNED, STUDYING, ASKING, KINDS } PlaceKind;
static const char *const kind_words[KINDS] = {"play", "replay", "resigned", "study",
                                              ("draft-" ZEDCADE_VERSION)};

enum { STEPS_TO_A_LINE = 1024 };

static PlaceKind kind_of_place(const Session *session, int *number)
{
    const Game *game = session_game(session);
    const Stage *stage = &session->stage;
    if (session->scene == SCENE_STUDY) {
        const int line = stage->type->screens->today->study->line(stage);
        *number = STUDY_AT(stage->manner,
                           line * STEPS_TO_A_LINE + session->replay.step % STEPS_TO_A_LINE);
        return STUDYING;
    }
    const bool is_own = session_replays_own_ending(session) ||
                        (session->scene == SCENE_PLAY && session->stage.dealt);
    if (is_own && facts_ended_off_board(&game->record.facts)) {
        *number = game->score_before_ending;
        return RESIGNED;
    }
    *number = session->scene == SCENE_REPLAY ? session->replay.step : game->record.played;
    return session->scene == SCENE_REPLAY    ? WATCHING
           : session->stage.question.in_game ? PLAYING
                                             : ASKING;
}

// With the moves that can be redone.
static void add_record(Session *session, bool playing, Block *place)
{
    Record *own = &session_game(session)->record;
    const int played = own->played;
    own->played = playing ? own->length : played;
    block_add_text(place, archive_text_of(session->archive, session->scene == SCENE_STUDY
                                                                ? &session->watched
                                                                : session_record(session))
                              .text);
    own->played = played;
}

static void write_place(Session *session, Block *place)
{
    const Stage *stage = &session->stage;
    char text[FIELDS_WORD_SIZE + GAME_STATE_SIZE * sizeof "255"];
    Buffer head = buffer_over(text, sizeof text);
    int number;
    const PlaceKind kind = kind_of_place(session, &number);
    say(&head, "%s %s %d %d\n", stage->type->name, kind_words[kind], number, (int)session->look);
    for (size_t i = 0; kind == ASKING && i < sizeof stage->state.own; i++)
        say(&head, "%d ", stage->state.own[i]);
    block_add_text(place, text);
    if (kind != ASKING)
        add_record(session, kind == PLAYING, place);
}

void place_keep(Session *session)
{
    Block place = {.services = session->archive->files.services};
    if (!session->host->keep_place)
        return;
    if (session->scene != SCENE_LAUNCHER)
        write_place(session, &place);
    session->host->keep_place(session->host->context,
                              place.failed || !place.bytes ? "" : place.bytes);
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

static void return_to_record(Session *session, PlaceKind kind, int number, const char *text,
                             size_t length)
{
    Record *record = &session->incoming;
    ReadError unused;
    if (!record_read(record, session->archive->registry, text, length, 1,
                     archive_workspace(session->archive), &unused))
        return;
    if (!record->facts.id)
        archive_recognise(session->archive, record);
    if (kind == PLAYING && number < record->played) {
        record->played = number;
        record->facts.result = RESULT_NONE;
        record->facts.ending = ENDING_NONE;
    }
    const Buffer as_stored = archive_text_of(session->archive, record);
    record->fingerprint = hash_bytes(0, as_stored.text, as_stored.length);

    const TodayView *view = record->type->screens->today;
    if (kind == STUDYING && view && view->study) {
        action_carry_out(session, ACTION_WITH(ACTION_STUDY, number % STUDY_MANNERS));
        number /= STUDY_MANNERS;
        view->study->show_line(session, number / STEPS_TO_A_LINE, number % STEPS_TO_A_LINE);
        return;
    }
    action_carry_out(session, kind == WATCHING ? ACTION_WATCH : ACTION_LOAD);
    if (kind == WATCHING) {
        session->replay.paused = true;
        replay_seek(&session->replay, &session->stage, number);
    } else if (kind == RESIGNED && number <= SCORE_LOSS) {
        session_game(session)->score_before_ending = (uint8_t)number;
    }
}

void place_return(Session *session, const char *text, size_t length)
{
    Decoder decoder;
    ReadError unused;
    Fields fields = {.text = &decoder, .error = &unused};
    decoder_open_bytes(&decoder, text, length);
    const GameType *type =
        fields_next_word(&fields) ? registry_find(session->archive->registry, fields.word) : NULL;
    PlaceKind kind = PLAYING;
    for (fields_next_word(&fields); kind < KINDS && !fields_word_is(&fields, kind_words[kind]);)
        kind++;
    uint32_t number, look;
    if (!type || kind == KINDS ||
        !fields_number(&fields, "a number", 0, RECORD_MAX_TURNS, &number) ||
        !fields_number(&fields, "a look", LOOK_TODAY, LOOK_ORIGINAL, &look) ||
        decoder.taken >= length)
        return;
    session->look = (Look)look;
    if (kind == ASKING)
        return_to_draft(session, type, &fields);
    else
        return_to_record(session, kind, (int)number, text + decoder.taken + 1,
                         length - decoder.taken - 1);
}
