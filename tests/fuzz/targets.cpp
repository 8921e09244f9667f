// SPDX-License-Identifier: MIT
#include "targets.h"

using namespace Qt::StringLiterals;

namespace gavel::fuzz {

QMap<QString, Target> allTargets()
{
    // The two kinds of report have one entrance, but share hardly any code, so each gets a corpus and time of its own.
    return {{u"citations"_s, checkCitations},    {u"json-reports"_s, readReport}, {u"replies"_s, readReplies},
            {u"review-files"_s, readReviewFile}, {u"settings"_s, readSettings},   {u"syntax"_s, readSyntax},
            {u"text-reports"_s, readReport}};
}

} // namespace gavel::fuzz
