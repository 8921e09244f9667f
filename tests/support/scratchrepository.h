// SPDX-License-Identifier: MIT
#pragma once

#include <QMap>
#include <QTemporaryDir>

namespace gavel::test {

/// A real git repository on the branch main, removed with this object. A git failure aborts the test program.
class ScratchRepository {
public:
    using Files = QMap<QString, QByteArray>;

    ScratchRepository();

    [[nodiscard]] QString root() const;
    QByteArray git(const QStringList &arguments) const;
    void write(const Files &files) const;
    [[nodiscard]] QByteArray read(const QString &path) const;
    /// Writes the files and commits everything.
    void commit(const Files &files) const;
    /// Commits `base` on main, then `head` on a new branch topic, which stays checked out.
    void branchOff(const Files &base, const Files &head) const;
    /// Saves a file beside the repository, and gives its path.
    [[nodiscard]] QString saveOutside(const QString &name, const QByteArray &content) const;

private:
    QTemporaryDir m_folder;
};

} // namespace gavel::test
