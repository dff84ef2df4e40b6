// Plain text on the console.
#ifndef HOSTS_CPM_CONSOLE_H
#define HOSTS_CPM_CONSOLE_H

// '\n' ends a line, and '\b' rubs out.
void console_put(char character);
void console_print(const char *text);

#endif
