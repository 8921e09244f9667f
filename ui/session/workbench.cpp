// SPDX-License-Identifier: MIT
#include "ui/session/workbench.h"

#include "model/tr.h"

namespace gavel {

QString label(PageId page)
{
    switch (page) {
    case PageId::Matrix: return Tr::tr("Matrix");
    case PageId::Disputes: return Tr::tr("Disputes");
    case PageId::Mender: return Tr::tr("Mender");
    case PageId::History: return Tr::tr("History");
    case PageId::Findings: break;
    }
    return Tr::tr("Findings");
}

bool Workbench::stillWorking()
{
    if (session.isBusy())
        emit noticed(Tr::tr("Gavel is still working. Wait, or cancel in the status bar."));
    return session.isBusy();
}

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
