// SPDX-License-Identifier: MIT
#pragma once

#include "git/gittree.h"
#include "model/review.h"
#include "workflow/panels/catalogue.h"

namespace gavel {

/// A review's current snapshot, opened for putting before a panel. Ask status() before using what was read.
class Subject {
public:
    Subject(const Repository &repository, Review review);

    [[nodiscard]] const Review &review() const { return m_review; }
    [[nodiscard]] const Catalogue &catalogue() const { return m_catalogue; }
    [[nodiscard]] const ChangeFacts &facts() const { return m_facts; }
    [[nodiscard]] bool isDocument() const { return m_review.settings.change.kind == ChangeKind::Document; }
    /// What the change's commits say that it is for.
    [[nodiscard]] const QString &description() const { return m_description; }
    /// Empty for a side on which the file does not exist, or is not text.
    [[nodiscard]] QStringList lines(const ChangedFile &file, Side side) const;
    /// The changed files that a lens is shown: text, within its globs, and not generated unless it asks for that.
    [[nodiscard]] QStringList pathsFor(const Lens &lens) const;
    [[nodiscard]] Result<void> status() const { return m_reader.status(); }

private:
    Review m_review;
    ObjectReader m_reader;
    GitTree m_base;
    GitTree m_head;
    GitTree m_target;
    Catalogue m_catalogue;
    QString m_description;
    ChangeFacts m_facts;
};

} // namespace gavel
