// The public face of the search: it checks what callers give, and spells what they get.
#include "library/sargon.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "analysis/search.h"
#include "analysis/tracked_position.h"
#include "notation/fen.h"
#include "notation/move_text.h"
#include "system/services.h"

_Static_assert((int)SARGON_FEN_SIZE >= (int)FEN_SIZE && (int)SARGON_MAX_DEPTH == (int)MAX_DEPTH &&
                   sizeof(SargonMove) >= MOVE_TEXT_SIZE,
               "the public sizes hold what the engine gives");

struct Sargon {
    TrackedPosition game;
    EngineSetup setup;
    bool use_book;
    Searcher searcher;
    atomic_bool stop;
    const char *error;
};

static SargonStatus fail(Sargon *sargon, SargonStatus status, const char *cause)
{
    sargon->error = cause;
    return status;
}

const char *sargon_version(void)
{
    return ZEDCADE_VERSION;
}

Sargon *sargon_create(void)
{
    Sargon *sargon = calloc(1, sizeof *sargon);
    if (sargon) {
        Position start;
        position_start(&start);
        tracked_position_begin(&sargon->game, &start);
        searcher_init(&sargon->searcher, &SYSTEM_SERVICES);
        sargon->setup =
            (EngineSetup){CHESS_STYLE_1978, .threads = 1, .megabytes = DEFAULT_MEGABYTES};
        sargon->use_book = true;
        sargon->error = "no error";
    }
    return sargon;
}

void sargon_destroy(Sargon *sargon)
{
    if (sargon)
        searcher_release(&sargon->searcher);
    free(sargon);
}

const char *sargon_error(const Sargon *sargon)
{
    return sargon->error;
}

SargonStatus sargon_set_option(Sargon *sargon, SargonOption option, int value)
{
    if (option == SARGON_STYLE && (value == SARGON_STYLE_1978 || value == SARGON_STYLE_IMPROVED))
        sargon->setup.style = value == SARGON_STYLE_1978 ? CHESS_STYLE_1978 : CHESS_STYLE_IMPROVED;
    else if (option == SARGON_THREADS && value >= 1 && value <= MAX_THREADS)
        sargon->setup.threads = value;
    else if (option == SARGON_HASH && value >= 1 && value <= MAX_MEGABYTES)
        sargon->setup.megabytes = value;
    else if (option == SARGON_OWN_BOOK && (value == 0 || value == 1))
        sargon->use_book = value;
    else
        return fail(sargon, SARGON_BAD_INPUT, "no such option, or no such value for it");
    return SARGON_OK;
}

SargonStatus sargon_set_position(Sargon *sargon, const char *fen)
{
    Position start;
    const char *fault = fen_read(fen ? fen : FEN_START, &start);
    if (fault)
        return fail(sargon, SARGON_BAD_INPUT, fault);
    tracked_position_begin(&sargon->game, &start);
    sargon->stop = false;
    searcher_forget(&sargon->searcher);
    return SARGON_OK;
}

void sargon_get_position(const Sargon *sargon, char fen[SARGON_FEN_SIZE])
{
    fen_write(&sargon->game.position, fen);
}

int sargon_in_check(const Sargon *sargon)
{
    return position_in_check(&sargon->game.position);
}

int sargon_legal_moves(const Sargon *sargon, SargonMove *moves, int capacity)
{
    MoveList legal;
    position_legal_moves(&sargon->game.position, &legal);
    for (int i = 0; i < legal.count && i < capacity; i++)
        uci_move_write(legal.moves[i], moves[i].text);
    return legal.count;
}

SargonStatus sargon_play(Sargon *sargon, const char *move)
{
    Move read;
    const char *fault = san_read(&sargon->game.position, move ? move : "", &read);
    if (fault)
        return fail(sargon, SARGON_BAD_INPUT, fault);
    tracked_position_play(&sargon->game, read);
    sargon->stop = false;
    return SARGON_OK;
}

static void spell(const SearchResult *best, SargonResult *result)
{
    *result = (SargonResult){
        .depth = best->depth,
        .centipawns = best->centipawns,
        .mate = best->mate,
        .score_byte = best->byte,
        .nodes = best->nodes,
        .line_length = best->line.length,
    };
    for (int i = 0; i < best->line.length; i++)
        uci_move_write(best->line.moves[i], result->line[i].text);
    result->move = result->line[0];
}

static bool should_stop(void *context)
{
    const Sargon *sargon = context;
    return sargon->stop;
}

SargonStatus sargon_search(Sargon *sargon, int depth, int milliseconds, SargonResult *result)
{
    if (depth < 0 || depth > MAX_DEPTH || milliseconds < 0)
        return fail(sargon, SARGON_BAD_INPUT, "the depth or the time is out of range");
    SearchRequest request = {
        .setup = sargon->setup,
        .depth = depth,
        .use_book = sargon->use_book,
        .should_stop = should_stop,
        .context = sargon,
    };
    if (milliseconds)
        request.time = time_plan_for_move(milliseconds, 0);
    SearchResult best;
    const TrackedPosition *game = &sargon->game;
    SearchStatus status =
        search_position(&sargon->searcher, &game->position, &game->history, &request, &best);
    sargon->stop = false;
    if (status == SEARCH_NO_MEMORY)
        return fail(sargon, SARGON_NO_MEMORY, "no memory to search with");
    if (!search_result_move(&best))
        return fail(sargon, SARGON_NO_MOVE, "there is no legal move");
    spell(&best, result);
    return SARGON_OK;
}

void sargon_stop(Sargon *sargon)
{
    sargon->stop = true;
}
