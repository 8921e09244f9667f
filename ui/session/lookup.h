// SPDX-License-Identifier: MIT
#pragma once

#include "model/tr.h"
#include "ui/session/session.h"

#include <memory>

namespace gavel {

/// Like Session::ask(), for what a command must read before it can show anything. A wait shows in the status bar, and
/// Cancel there drops the answer. An error goes to the banner, and only a value to `use`.
template <class Work, class Use>
void lookUp(Session &session, const Work &work, QObject *context, const Use &use)
{
    const auto wanted = std::make_shared<Job>();
    session.act(
        Tr::tr("Looking at the repository…"),
        [work, wanted](Workspace &workspace, const Job &job) {
            *wanted = job;
            return work(workspace);
        },
        context,
        [wanted, show = session.orBanner(use)](const auto &outcome) {
            if (!wanted->isCancelled())
                show(outcome);
        });
}

} // namespace gavel
