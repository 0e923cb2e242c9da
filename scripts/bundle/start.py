"""What the bundle runs. Its worker processes start here too."""

import multiprocessing
import warnings

import viewer.jobs  # noqa: F401  (it sets an option by which PyInstaller knows a helper process)

# In a bundle, that option has no other effect.
warnings.filterwarnings("ignore", module="multiprocessing.resource_tracker")
multiprocessing.freeze_support()

from viewer.cli.main import main  # noqa: E402

main()
