// Plays a game's words in each language that they may be in, and keeps the reading that fits best.
// A word that cannot be played, and that the main line can do without, becomes a comment.
#include "notation/ascii.h"
#include "notation/move_text.h"
#include "notation/pgn_reading.h"
#include "notation/pgn_walk.h"
#include "notation/say.h"

// More than all the faults that a game can have beside its main line.
enum { FATAL = 1 << 24 };

typedef struct {
    // One for each fault that can be lived with, and FATAL for each item that was not reached.
    uint64_t cost;
    int pawn_moves;  // a letter is likelier a piece's than a pawn's, which is seldom written
    uint32_t hash;   // of the moves
    int own_letters; // moves that could not be played so in English
    long line;       // of the first of those
} Fit;

typedef struct {
    PgnReading reading;
    Language language;
    Fit fit;
    int idle_brackets;  // that are open and are no variation
    bool is_lost;       // the rest of this variation cannot be played
    bool has_numbers;   // so far
    int number_offset;  // of the text's move numbers from the position's
    const PgnItem *end; // the last word that looks like a move, if no result follows it
    PgnWalk walk;
} Playing;

static void complain(Playing *playing, const char *word, const char *cause, bool is_fatal)
{
    char memory[sizeof "move 65535..."];
    Buffer place = buffer_over(memory, sizeof memory);
    buffer_add(&place, "move ");
    pgn_add_move_number(&place, &playing->walk.position);
    if (is_fatal)
        pgn_fail(&playing->reading, place.text, word, cause);
    else
        pgn_warn(&playing->reading, place.text, word, cause);
}

// A game from a set-up position may be numbered from anywhere, whatever its FEN says.
static void check_number(Playing *playing, const PgnItem *item)
{
    const int offset = item->number - playing->walk.position.move_number;
    if ((item->is_blacks && playing->walk.position.side == WHITE) ||
        (offset != playing->number_offset && (playing->has_numbers || !playing->reading.is_set_up)))
        complain(playing, item->text, "it has another number in the text, so moves may be missing",
                 false);
    playing->number_offset = playing->has_numbers ? playing->number_offset : offset;
    playing->has_numbers = true;
}

// With no result after it, a last 0-0 may be either castling or a double forfeit.
static bool is_forfeit(Playing *playing, const PgnItem *item, bool can_castle)
{
    if (item != playing->end || item->number || !ascii_same(item->text, DOUBLE_FORFEIT))
        return false;
    can_castle &= playing->walk.position.side == BLACK || !playing->has_numbers;
    if (can_castle && pgn_tag(playing->reading.game, "Result"))
        return false;
    complain(playing, item->text,
             can_castle ? "read as castling, and not as the result of a double forfeit"
                        : "read as the result of a double forfeit",
             false);
    return !can_castle;
}

static bool has_letter(const char *text)
{
    while (*text && !ascii_is_letter(*text))
        text++;
    return *text;
}

static void lose_moves(Playing *playing, const char *word, const char *cause)
{
    complain(playing, word, cause, !playing->walk.nesting);
    playing->reading.game->is_partial = playing->is_lost = true;
    playing->fit.cost++;
}

static void weigh(Playing *playing, const PgnItem *item, Move move)
{
    const Position *position = &playing->walk.position;
    Fit *fit = &playing->fit;
    Move english = NO_MOVE;
    fit->pawn_moves += position_kind_at(position, MOVE_FROM(move)) == PAWN;
    fit->hash = fit->hash * 31 + move;
    if (playing->language == LANGUAGE_ENGLISH)
        return;
    san_read(position, item->text, &english);
    if (english != move && !fit->own_letters++)
        fit->line = item->line;
}

// These three return whether the item could be played.
static bool play_word(Playing *playing, PgnItem *item)
{
    PgnWalk *walk = &playing->walk;
    Move move = NO_MOVE;
    const char *fault = pgn_pass_length(item->text)
                            ? NULL
                            : san_read_in(&walk->position, item->text, playing->language, &move);
    if (is_forfeit(playing, item, !fault))
        return false;
    if (fault == san_not_a_move && san_shape(item->text) == SAN_WORD &&
        !(item->number && has_letter(item->text))) {
        complain(playing, item->text, "not a move, so it is kept as a comment", false);
        return false;
    }
    if (!fault && item->number)
        check_number(playing, item);
    weigh(playing, item, move);
    item->value = move;
    if (!fault)
        fault = pgn_walk_step(walk, PGN_MOVE, move);
    if (fault)
        lose_moves(playing, item->text, fault);
    return !fault;
}

// A bracket with a word stands for a pass in the main line.
static bool open_bracket(Playing *playing, const PgnItem *item)
{
    const bool is_idle = playing->is_lost || playing->idle_brackets;
    if (item->text)
        complain(playing, item->text,
                 "a side may pass only in a variation, so the main line ends here", false);
    const char *fault = is_idle ? NULL : pgn_walk_step(&playing->walk, PGN_OPEN, NO_MOVE);
    if (fault && !item->text)
        complain(playing, "(", fault, playing->walk.nesting == PGN_MAX_NESTING);
    playing->idle_brackets += is_idle || fault;
    return !is_idle && !fault;
}

static bool close_bracket(Playing *playing)
{
    if (playing->idle_brackets) {
        playing->idle_brackets--;
        return false;
    }
    playing->is_lost = false;
    return !pgn_walk_step(&playing->walk, PGN_CLOSE, NO_MOVE);
}

// Leaves the moves in the items, and the faults in the game, as they are in this language.
static void play_in(Playing *playing, const PgnReading *reading, int warnings, Language language)
{
    PgnGame *game = reading->game;
    __builtin_memset(playing, 0, offsetof(Playing, walk));
    playing->reading = *reading;
    playing->reading.failed = false;
    playing->language = language;
    game->warning_count = warnings;
    game->is_partial = false;
    pgn_walk_start(&playing->walk, &game->start);
    PgnItem *item = game->items, *end = item + game->count;
    playing->end = reading->has_result ? NULL : pgn_last_move_word(game);
    for (; item < end && !playing->reading.failed; item++) {
        if (item->kind == PGN_TAG || item->kind == PGN_COMMENT)
            continue;
        playing->reading.line = item->line;
        item->is_played = item->kind == PGN_OPEN ? open_bracket(playing, item)
                          : item->kind == PGN_CLOSE
                              ? close_bracket(playing)
                              : !playing->is_lost && !playing->idle_brackets &&
                                    (item->kind == PGN_GLYPH || play_word(playing, item));
    }
    if (playing->reading.failed)
        playing->fit.cost += (uint64_t)(end - item + 1) * FATAL;
}

// French, Finnish and others can go far on letters that English has too. One move is no evidence: a
// slip such as 2. Nc4 would pass for a Romanian bishop's.
static bool only_seems_english(const Fit fits[LANGUAGE_COUNT])
{
    for (Language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++)
        if (!fits[language].cost && fits[language].own_letters > 1)
            return fits[LANGUAGE_ENGLISH].cost >= FATAL;
    return false;
}

// A game with only the letters of standard PGN is English, unless the user says otherwise.
static bool is_candidate(const PgnReading *reading, Language language)
{
    return reading->has_foreign_letters || language == LANGUAGE_ENGLISH ||
           (language == reading->decoder->hints.language &&
            !pgn_tag(reading->game, PGN_OWN_GAME_TAG));
}

static Language likeliest(const PgnReading *reading, const Fit fits[LANGUAGE_COUNT])
{
    const Language own = reading->decoder->hints.language;
    Language best = LANGUAGE_ENGLISH;
    for (Language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++)
        if (is_candidate(reading, language) &&
            (fits[language].cost != fits[best].cost
                 ? fits[language].cost < fits[best].cost
                 : fits[language].pawn_moves < fits[best].pawn_moves))
            best = language;
    return own && is_candidate(reading, own) && fits[own].cost == fits[best].cost &&
                   (reading->has_foreign_letters || fits[own].pawn_moves <= fits[best].pawn_moves)
               ? own
               : best;
}

// Another language in which the game would be another, and no worse; or auto.
static Language rival_of(const PgnReading *reading, const Fit fits[LANGUAGE_COUNT], Language best)
{
    for (Language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++)
        if (fits[language].cost < FATAL && fits[language].hash != fits[best].hash &&
            (fits[language].cost < fits[best].cost ||
             (fits[language].cost == fits[best].cost && reading->has_foreign_letters &&
              best != reading->decoder->hints.language)))
            return language;
    return LANGUAGE_AUTO;
}

static void tell_of_rival(PgnReading *reading, Language best, Language rival)
{
    PgnError *note = reading->failed ? reading->error : pgn_warn(reading, NULL, NULL, "");
    if (!note)
        return;
    const size_t length = ascii_length(note->message);
    Buffer out = buffer_over(note->message + length, PGN_MESSAGE_SIZE - length);
    say(&out, "%sthe piece letters are read as %s, but may be %s", length ? "; " : "",
        language_names[best], language_names[rival]);
    note->option = LETTERS_OPTION;
}

// A variation with no move leaves only its comments.
static bool drop_empty_variation(PgnGame *game)
{
    PgnItem *open = &game->items[game->count - 1];
    for (; open->kind != PGN_OPEN; open--)
        if (open->kind == PGN_MOVE)
            return false;
    pgn_remove_item(game, open);
    return true;
}

static void keep_what_was_played(PgnGame *game)
{
    const PgnItem *end = game->items + game->count;
    game->count = 0;
    for (const PgnItem *item = game->items; item < end; item++) {
        if (item->kind == PGN_TAG || item->kind == PGN_COMMENT)
            game->items[game->count++] = *item;
        else if (item->kind == PGN_MOVE && !item->is_played)
            game->items[game->count++] = (PgnItem){.kind = PGN_COMMENT, .text = item->text};
        else if (item->is_played && !(item->kind == PGN_CLOSE && drop_empty_variation(game)))
            game->items[game->count++] = (PgnItem){.kind = item->kind, .value = item->value};
    }
}

void pgn_play_words(PgnReading *reading)
{
    Playing playing;
    Fit fits[LANGUAGE_COUNT];
    const int warnings = reading->game->warning_count;
    const PgnError later_fault = reading->failed ? *reading->error : (PgnError){0};
    play_in(&playing, reading, warnings, LANGUAGE_ENGLISH);
    Language best = LANGUAGE_ENGLISH, rival = LANGUAGE_AUTO;
    if (playing.fit.cost || reading->has_foreign_letters ||
        reading->decoder->hints.language > LANGUAGE_ENGLISH) {
        for (Language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++) {
            play_in(&playing, reading, warnings, language);
            fits[language] = playing.fit;
        }
        const bool seems_english = !reading->has_foreign_letters && only_seems_english(fits);
        reading->has_foreign_letters |= seems_english;
        best = likeliest(reading, fits);
        rival = rival_of(reading, fits, best);
        if (!rival && seems_english && best != reading->decoder->hints.language)
            rival = LANGUAGE_ENGLISH;
        play_in(&playing, reading, warnings, best);
    }
    // With no line, the two differ only in which words they find to be no moves.
    playing.reading.line = rival ? fits[fits[best].line ? best : rival].line : 0;
    if (playing.reading.line)
        tell_of_rival(&playing.reading, best, rival);
    if (reading->failed && !playing.reading.failed)
        *reading->error = later_fault;
    reading->failed |= playing.reading.failed;
    if (!reading->failed)
        keep_what_was_played(reading->game);
}
