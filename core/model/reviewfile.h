// SPDX-License-Identifier: MIT
#pragma once

#include "model/parcel.h"

#include <QDateTime>
#include <QSet>
#include <QStringList>

namespace gavel {

inline constexpr QStringView reviewFileSuffix = u".gavel";

/// What a .gavel file holds. All of it is the word of whoever made the file.
struct ReviewFile {
    QString review;
    QString repository;  ///< the name of its folder
    QStringList roots;   ///< the commits with which its history starts, if the writer knew them
    QStringList targets; ///< the commit that the change goes into, if there is one
    QStringList needs;   ///< the commits that its code rests on; none if it is self-contained
    QString objectFormat;
    QString writer;
    QDateTime written;
    Parcel parcel;
    QSet<EntryId> own;      ///< the entries that were written in the writer's own store
    QSet<EntryId> withheld; ///< entries of the review that others follow, and that are not in the file

    /// These two are not stored, but found on reading.
    QString path;
    QString signer; ///< the fingerprint of the key that signed it; empty if none did
};

} // namespace gavel
