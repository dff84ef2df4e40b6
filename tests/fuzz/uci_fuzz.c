// Any line gives a command that is safe to obey, and a remark that is safe to print.
#include "apps/sargon/uci_parse.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *line = fuzz_string(data, size);
    Position start;
    position_start(&start);
    UciCommand command;
    uci_parse(line, &start, &command);
    free(line);

    for (const char *c = command.remark; *c; c++)
        assert(*c >= ' ' && *c <= '~' && (*c != ' ' || c[1]));
    if (command.verb == UCI_POSITION)
        assert(!position_fault(&command.game.position));
    if (command.verb == UCI_BAD_POSITION)
        assert(command.remark[0]);
    for (int i = 0; command.verb == UCI_GO && i < command.go.only.count; i++)
        assert(position_is_legal(&start, command.go.only.moves[i]));
    if (command.verb == UCI_SET_OPTION) {
        const UciOption *option = &UCI_OPTIONS[command.option.id];
        assert(command.option.value >= option->least);
        assert(command.option.value <= (option->type == UCI_SPIN ? option->most : 1));
    }
    return 0;
}
