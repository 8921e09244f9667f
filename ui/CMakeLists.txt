find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Svg Widgets)

gavel_add_layer(ui
    SOURCES
        diff/codeline.cpp diff/codestore.cpp diff/diffaccess.cpp diff/diffbar.cpp diff/diffcontrols.cpp
        diff/diffdocument.cpp diff/diffinput.cpp diff/difflayout.cpp diff/diffnavigation.cpp diff/diffpane.cpp
        diff/diffrows.cpp diff/diffsearch.cpp diff/diffselection.cpp diff/diffview.cpp diff/diffwords.cpp
        diff/filetree.cpp diff/filetreemodel.cpp diff/findbar.cpp diff/highlighter.cpp diff/linecache.cpp
        diff/linewrap.cpp diff/markedscrollbar.cpp diff/rowpainter.cpp diff/rowpaintercode.cpp diff/shownline.cpp
        diff/worddiff.cpp
        disputes/caseview.cpp disputes/disputespage.cpp disputes/effectbutton.cpp disputes/exchangeview.cpp
        disputes/queue.cpp disputes/requests.cpp disputes/rulingform.cpp
        exchange/exchangecommands.cpp exchange/exportdialogs.cpp exchange/importer.cpp
        findings/actwords.cpp findings/afterwords.cpp findings/claimcards.cpp findings/codeblock.cpp
        findings/codepane.cpp findings/correctiondialogs.cpp findings/decisionfields.cpp findings/editor.cpp
        findings/filterbox.cpp findings/findingnames.cpp findings/findingsdelegate.cpp findings/findingslist.cpp
        findings/findingsmodel.cpp findings/findingspage.cpp findings/findingviews.cpp findings/groupdetail.cpp
        findings/joinpicker.cpp findings/lastdayfield.cpp findings/listfooter.cpp findings/listpane.cpp
        findings/listsource.cpp findings/opencard.cpp findings/originalsheet.cpp findings/pendingrulings.cpp
        findings/reasonbar.cpp findings/reviewedmarks.cpp findings/rulingcommands.cpp findings/rulingdialogs.cpp
        findings/undocommands.cpp
        forge/forgecommands.cpp forge/forgespage.cpp forge/publishdialog.cpp forge/pullrequestdialog.cpp
        gate/answerform.cpp gate/decisiondialog.cpp gate/finalreportsheet.cpp gate/gatecases.cpp gate/gatecommands.cpp
        gate/gatesheet.cpp gate/packetdialogs.cpp gate/verdictview.cpp
        history/chainstatus.cpp history/historypage.cpp history/standingplot.cpp
        hub/guard.cpp hub/hubcommands.cpp hub/hublink.cpp hub/hubsettings.cpp hub/hubsheets.cpp hub/waitinglist.cpp
        intake/coveragedialog.cpp intake/reportsources.cpp intake/reportssheet.cpp intake/takingin.cpp
        loop/codewatch.cpp loop/cyclesheets.cpp loop/handbackdialog.cpp loop/loopcommands.cpp loop/modefields.cpp
        loop/offerbar.cpp loop/suppressiondialog.cpp
        matrix/gapdialog.cpp matrix/matrixcells.cpp matrix/matrixheader.cpp matrix/matrixmodel.cpp matrix/matrixpage.cpp
        matrix/matrixtree.cpp matrix/matrixview.cpp matrix/rowdetail.cpp
        mender/checkviews.cpp mender/decisions.cpp mender/drafting.cpp mender/fixlist.cpp mender/fixpane.cpp
        mender/menderpage.cpp mender/proposalview.cpp
        panels/panelcommands.cpp panels/panelform.cpp panels/panelrunner.cpp panels/panelssheet.cpp
        panels/personadialogs.cpp panels/planview.cpp panels/progressview.cpp panels/resultview.cpp panels/rundialog.cpp
        panels/seatlines.cpp panels/seattable.cpp panels/validationcommands.cpp
        reports/calibrationsheet.cpp reports/calibrationtable.cpp reports/exportsheet.cpp reports/reportcommands.cpp
        session/actdialog.cpp session/actions.cpp session/drafts.cpp session/errands.cpp session/pageid.cpp
        session/preferences.cpp session/remembered.cpp session/session.cpp
        settings/providerdialog.cpp settings/providerform.cpp settings/providerspage.cpp settings/rolesview.cpp
        shell/answerssheet.cpp shell/changedialog.cpp shell/header.cpp shell/keyspage.cpp shell/keystrokes.cpp
        shell/mainwindow.cpp shell/menu.cpp shell/pagestack.cpp shell/palette.cpp shell/prunedialog.cpp
        shell/reviewcommands.cpp shell/reviewcounter.cpp shell/reviewlist.cpp shell/setbacks.cpp shell/settingssheet.cpp
        shell/shortcutsheet.cpp shell/startpage.cpp shell/statusbar.cpp
        theme/flatstyle.cpp theme/icons.cpp theme/painting.cpp theme/pills.cpp theme/safehtml.cpp theme/shapedlines.cpp
        theme/systemscheme.cpp theme/theme.cpp theme/titles.cpp
        widgets/access.cpp widgets/banner.cpp widgets/button.cpp widgets/filedialogs.cpp widgets/filedrops.cpp
        widgets/flowlayout.cpp widgets/form.cpp widgets/fuzzy.cpp widgets/inputs.cpp widgets/itemlist.cpp
        widgets/itemmodel.cpp widgets/itempainting.cpp widgets/labels.cpp widgets/layouts.cpp widgets/picker.cpp
        widgets/plainitemmodel.cpp widgets/scrollkeys.cpp widgets/sheet.cpp widgets/stateview.cpp widgets/toast.cpp
        workbench/page.cpp workbench/sendingdialog.cpp workbench/workbench.cpp
    PUBLIC gavel_workflow Qt6::Widgets
    PRIVATE Qt6::Concurrent Qt6::Svg
    PRECOMPILE <QtGui/QPainter> <QtGui/QKeyEvent> <QtWidgets/QApplication> <QtWidgets/QBoxLayout> <QtWidgets/QDialog>
        <QtWidgets/QLabel> <QtWidgets/QListView> <QtWidgets/QPlainTextEdit> <QtWidgets/QPushButton> <tl/expected.hpp>)
set_target_properties(gavel_ui PROPERTIES AUTOMOC ON)
gavel_optimise_lightly(gavel_ui)

# Qt 6.4 learns the desktop's colour scheme only from the settings portal.
if(UNIX AND NOT APPLE)
    find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
    target_link_libraries(gavel_ui PRIVATE Qt6::DBus)
endif()

set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
file(GLOB_RECURSE icon_files CONFIGURE_DEPENDS ${icons}/*.svg)
qt_add_resources(gavel_ui glyphs PREFIX /icons BASE ${icons} FILES ${icon_files})
