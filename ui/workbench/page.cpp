// SPDX-License-Identifier: MIT
#include "ui/workbench/page.h"

#include <utility>

namespace gavel {

Page::Page(Workbench &bench, PageId id) : m_bench(bench), m_id(id)
{
    connect(&bench.session, &Session::reviewSwitched, this, [this] { forget(); });
    connect(&bench.session, &Session::reviewChanged, this, [this] {
        m_stale = true;
        if (isVisible())
            catchUp();
    });
}

void Page::bringToFront()
{
    emit m_bench.pageWanted(m_id);
    catchUp();
}

void Page::showEvent(QShowEvent *)
{
    catchUp();
}

void Page::catchUp()
{
    if (std::exchange(m_stale, false))
        refresh();
}

} // namespace gavel
