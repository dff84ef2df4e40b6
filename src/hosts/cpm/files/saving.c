// The choices Save and Load.
#include <string.h>

#include "hosts/cpm/files/file.h"
#include "hosts/cpm/files/format.h"
#include "hosts/cpm/files/prompt.h"
#include "hosts/cpm/files/text.h"
#include "hosts/z80/system.h"

// NULL once a file is chosen. The name last given is offered again.
static const char *ask_for_file(const char *verb)
{
    static char last[FILE_LONGEST_NAME + 1], name[FILE_LONGEST_NAME + 1];
    const char *usual = format_usual_name;
    if (last[0] != '\0')
        usual = last;
    if (!prompt_for_name(verb, usual, name, FILE_LONGEST_NAME))
        return "Cancelled";
    if (name[0] == '\0')
        memcpy(name, usual, strlen(usual) + 1);
    if (!file_choose(name, format_usual_name))
        return "A name is like B:GAME1, with up to 8 letters";
    memcpy(last, name, sizeof last);
    return NULL;
}

static const char *save(void)
{
    const char *fault = format_refusal();
    if (fault == NULL)
        fault = ask_for_file("Save as");
    if (fault != NULL)
        return fault;
    if (file_open() && !prompt_agrees("That file exists. Replace it (Y/N)? "))
        return "Not saved";
    prompt_tell("Saving...");
    fault = file_create();
    if (fault == NULL) {
        format_write();
        fault = file_finish();
    }
    return fault != NULL ? fault : "Saved";
}

static const char *load(void)
{
    const char *fault = ask_for_file("Load");
    if (fault != NULL)
        return fault;
    if (!file_open())
        return "No such file";
    prompt_tell("Loading...");
    text_begin();
    const char *words = format_read();
    return text_fault != NULL ? text_fault : words;
}

const Choice system_choices[] = {{"Save", NULL, save}, {"Load", NULL, load}, {0}};
