#include "shell/session/menus.h"

bool menus_is_open(const Menus *menus, Page page)
{
    for (int i = 0; i < menus->depth; i++)
        if (menus->pages[i] == page)
            return true;
    return false;
}

Page menus_top(const Menus *menus)
{
    return menus->depth > 0 ? menus->pages[menus->depth - 1] : PAGE_COUNT;
}

void menus_close(Menus *menus, Page page)
{
    while (menus_is_open(menus, page))
        menus->depth--;
}

void menus_clear(Menus *menus)
{
    const bool keeps_notice = menus->notice_lasts && menus_is_open(menus, PAGE_NOTICE);
    menus->depth = 0;
    menus->focus[0] = ACTION_NONE;
    if (keeps_notice)
        menus_open(menus, PAGE_NOTICE);
}

void menus_open(Menus *menus, Page page)
{
    menus_close(menus, page);
    menus->pages[menus->depth++] = page;
    menus->focus[menus->depth] = ACTION_NONE;
}

void menus_toggle(Menus *menus, Page page)
{
    if (menus_top(menus) == page)
        menus->depth--;
    else
        menus_open(menus, page);
}

void menus_focus(Menus *menus, const Choices *choices, Action action)
{
    for (int i = 0; i < choices->count; i++)
        if (choices->items[i].action == action)
            menus->focus[menus->depth] = action;
}
