/** The laws of labels, with all their cases. */
import '../../gate/checks/audiences/widening.test.ts';
