// SPDX-License-Identifier: MIT
#pragma once

#include "model/finding.h"

#include <functional>
#include <vector>

namespace gavel {

/// A list of findings that are kept elsewhere, because copying a large review's takes as long as comparing them.
class FindingView {
public:
    FindingView() = default;
    FindingView(QList<Finding> findings) { appendOwn(std::move(findings)); } // NOLINT(google-explicit-constructor)
    FindingView(std::initializer_list<Finding> findings) { appendOwn(findings); }

    /// The finding must outlive the view.
    void append(const Finding &finding) { m_findings.emplace_back(finding); }
    void appendOwn(QList<Finding> findings)
    {
        for (const Finding &finding : std::as_const(m_own.emplace_back(std::move(findings))))
            append(finding);
    }

    [[nodiscard]] qsizetype size() const { return std::ssize(m_findings); }
    [[nodiscard]] const Finding &operator[](qsizetype index) const { return m_findings[static_cast<size_t>(index)]; }
    [[nodiscard]] auto begin() const { return m_findings.begin(); }
    [[nodiscard]] auto end() const { return m_findings.end(); }

private:
    std::vector<std::reference_wrapper<const Finding>> m_findings;
    QList<QList<Finding>> m_own;
};

} // namespace gavel
